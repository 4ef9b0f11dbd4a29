package org.whowins.games.geography.solver;

/** Decides the game of two tokens that can no longer meet: each walks its longest trail, and a tie loses for the mover. */
final class Trails {
    private final Board board;
    private final Frames frames;
    private final Memo memo;
    private final Visits visits;

    Trails(Board board, Frames frames, Memo memo, Visits visits) {
        this.board = board;
        this.frames = frames;
        this.memo = memo;
        this.visits = visits;
    }

    /**
     * Whether the longest trail from {@code mover} is longer than the one from {@code rival}. Bisection looks for a
     * length that only one of them reaches, which is far cheaper than knowing either.
     */
    boolean outlasts(int mover, int rival) {
        int length = Math.min(atMost(mover), atMost(rival)) + 1;
        int bothReach = 0;
        int neitherReaches = length + 1;
        for (; neitherReaches - bothReach > 1; length = (bothReach + neitherReaches) / 2) {
            boolean moverReaches = reaches(mover, length);
            if (moverReaches != reaches(rival, length)) {
                return moverReaches;
            }
            if (moverReaches) {
                bothReach = length;
            } else {
                neitherReaches = length;
            }
        }
        return false;
    }

    private int atMost(int start) {
        int base = frames.top;
        frames.pushReach(start, start);
        frames.top = base;
        board.survey(start);
        return board.region.trailAtMost();
    }

    /** Whether some trail from {@code start} has {@code length} edges. */
    private boolean reaches(int start, int length) {
        if (length <= 1 || board.degree[start] == 0) {
            return length <= board.degree[start];
        }
        if (board.degree[start] == 1) {
            visits.count(1);
            return reachesBy(start, board.anyExit(start), length);
        }
        visits.count(board.edges);
        int base = frames.top;
        frames.pushReach(start, start);
        board.survey(start);
        boolean reaches = length <= board.region.trailAtLeast()
                || length <= board.region.trailAtMost() && choose(start, length, base);
        frames.top = base;
        return reaches;
    }

    private boolean choose(int start, int length, int set) {
        long question = Memo.question(false, start, length);
        int known = memo.get(question, frames.words, set);
        if (known != Memo.UNKNOWN) {
            return known == 1;
        }
        int index = frames.top;
        frames.pushExits(start, start);
        boolean reaches = false;
        for (int end = frames.top; index < end && !reaches; index++) {
            reaches = reachesBy(start, frames.exit(index), length);
        }
        memo.put(question, frames.words, set, reaches);
        return reaches;
    }

    private boolean reachesBy(int start, int exit, int length) {
        board.take(start, exit);
        boolean reaches = reaches(board.farEnd[exit], length - 1);
        board.putBack(start, exit);
        return reaches;
    }
}
