/** Every cycle in a box, solved densely and compared with a criterion. */
package org.whowins.tools.search.cycle;
