/** Partizan edge geography on any graph, and rooted graphs as positions to search. */
package org.whowins.games.geography;
