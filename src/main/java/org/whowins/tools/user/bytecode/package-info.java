/**
 * Reads compiled Java as terms, by running it on a position whose numbers are variables. javac has by then settled types,
 * overloads and the order of evaluation, and methods and fields come from the running objects.
 *
 * <p>The lowest address runs first. Paths that meet merge their numbers with if-then-else, and paths that hold different
 * references stay apart, so aliasing is exact. Numbers are unbounded, and every overflow, lossy cast and throw is logged as a
 * fault, which the prover must show to be impossible. The JDK is not read: a few of its methods are built in, and more have
 * models in plain Java. Whatever else the code does is refused, and so is any change to an object that is older than the call.
 */
package org.whowins.tools.user.bytecode;
