/** Compiles what users write: rules, which are Java expressions over named features, and games. */
package org.whowins.tools.user.compiler;
