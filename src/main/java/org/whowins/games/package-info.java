/** A package to a game. Each has its rules, positions, shrinker, fast solvers, files and pictures. */
package org.whowins.games;
