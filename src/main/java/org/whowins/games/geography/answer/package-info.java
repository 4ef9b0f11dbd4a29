/** A graph's verdict with its reason: by the bouquet theorem where that applies, and otherwise by the solver. */
package org.whowins.games.geography.answer;
