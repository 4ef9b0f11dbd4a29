/** Finds and runs other programs, within limits. Imports nothing of this project. */
package org.whowins.core.smt.tool;
