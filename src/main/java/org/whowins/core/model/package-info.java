/** What the harness knows of any game: its moves, its positions and their order, and the words for a verdict. */
package org.whowins.core.model;
