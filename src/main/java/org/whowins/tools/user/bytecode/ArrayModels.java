package org.whowins.tools.user.bytecode;

import java.util.Arrays;

/** Methods of {@link Arrays}, as plain Java. A model may fault where the JDK does not, but never the other way round. */
final class ArrayModels {
    private ArrayModels() {}

    @Models("Arrays.copyOfRange(int[],int,int)")
    static int[] copyOfRange(int[] array, int from, int to) {
        int[] copy = new int[to - from];
        System.arraycopy(array, from, copy, 0, Math.min(array.length - from, copy.length));
        return copy;
    }

    @Models("Arrays.copyOf(int[],int)")
    static int[] copyOf(int[] array, int length) {
        return copyOfRange(array, 0, length);
    }

    @Models("Arrays.equals(int[],int[])")
    static boolean equal(int[] a, int[] b) {
        if (a.length != b.length) {
            return false;
        }
        for (int at = 0; at < a.length; at++) {
            if (a[at] != b[at]) {
                return false;
            }
        }
        return true;
    }

    @Models("Arrays.setAll(int[],_)")
    static void setAll(int[] array, Object function) {
        for (int at = 0; at < array.length; at++) {
            array[at] = (Integer) Natives.call(function, at);
        }
    }

    /** Among equal numbers, and in an array that is not sorted, the answer depends on where the JDK probes: in the middle. */
    @Models("Arrays.binarySearch(int[],int)")
    static int binarySearch(int[] array, int key) {
        return search(array, key, 0, array.length);
    }

    private static int search(int[] array, int key, int from, int to) {
        if (from >= to) {
            return -from - 1;
        }
        int middle = (from + to - 1) / 2;
        if (array[middle] == key) {
            return middle;
        }
        return array[middle] < key ? search(array, key, middle + 1, to) : search(array, key, from, middle);
    }
}
