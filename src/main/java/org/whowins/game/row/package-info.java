/** Positions that are rows of numbers: their order, and how they are listed, drawn and shrunk. */
package org.whowins.game.row;
