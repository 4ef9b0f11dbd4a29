package org.whowins.tools.stress;

import java.util.StringTokenizer;

/**
 * Two outputs, compared by the words between white space.
 *
 * @param agreed how many answers are right before the first that is wrong, missing or extra
 * @param wanted the expected answer at that place, or null if there should be no more
 * @param given the program's answer there, or null if it gave no more
 */
public record Comparison(int agreed, String wanted, String given, int wantedCount, int givenCount) {
    private static final String SPACE = " \t\n\r\f\u000B";

    public static Comparison of(String expected, String actual) {
        StringTokenizer left = new StringTokenizer(expected, SPACE);
        StringTokenizer right = new StringTokenizer(actual, SPACE);
        int wantedCount = left.countTokens();
        int givenCount = right.countTokens();
        for (int agreed = 0; ; agreed++) {
            String wanted = left.hasMoreTokens() ? left.nextToken() : null;
            String given = right.hasMoreTokens() ? right.nextToken() : null;
            if (wanted == null || !wanted.equals(given)) {
                return new Comparison(agreed, wanted, given, wantedCount, givenCount);
            }
        }
    }

    public boolean matches() {
        return wanted == null && given == null;
    }
}
