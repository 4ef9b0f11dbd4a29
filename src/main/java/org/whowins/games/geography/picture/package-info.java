/** Drawings of graphs. */
package org.whowins.games.geography.picture;
