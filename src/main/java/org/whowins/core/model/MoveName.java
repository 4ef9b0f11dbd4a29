package org.whowins.core.model;

/**
 * A move as a user knows it.
 *
 * @param words what the player does, such as "opens a cycle of length 3"
 * @param json the same as numbers, text, lists and maps
 */
public record MoveName(String words, Object json) {}
