/** Users' rules: Java expressions over named facts of a position, compiled by the JDK's compiler. */
package org.whowins.compiler;
