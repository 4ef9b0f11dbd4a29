/** The plain solver, trials through jqwik, the time limit and the record of a failure. It knows no game. */
package org.whowins.engine;
