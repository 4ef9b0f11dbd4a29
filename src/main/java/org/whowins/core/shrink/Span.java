package org.whowins.core.shrink;

/** The indices from {@code from} up to, but not including, {@code to}. */
public record Span(int from, int to) {
    /**
     * The blocks of one width in a row of {@code length} items, the last block first. A width is a power of two, so
     * dropping a block keeps every parity; pairs begin at every index.
     */
    public static Candidates<Span> ofWidth(int width, int length) {
        int stride = width == 2 ? 1 : width;
        int count = width > length ? 0 : (length - width + stride - 1) / stride + 1;
        return new Candidates<Span>().add(count, index -> {
            int from = Math.max(0, length - width - index * stride);
            return new Span(from, from + width);
        });
    }

    /** The blocks of every width from {@code widest} down to {@code narrowest}. */
    static Candidates<Span> halving(int length, int widest, int narrowest) {
        Candidates<Span> blocks = new Candidates<>();
        for (int width = widest; width >= Math.max(1, narrowest); width /= 2) {
            blocks.addAll(ofWidth(width, length), block -> block);
        }
        return blocks;
    }

    public boolean contains(int index) {
        return from <= index && index < to;
    }
}
