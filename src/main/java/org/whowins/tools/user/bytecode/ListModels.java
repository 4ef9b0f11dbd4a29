package org.whowins.tools.user.bytecode;

import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;

/** Methods of collections, as plain Java. */
final class ListModels {
    /** Where the JDK's iterator may notice that its list was added to, this one faults. */
    @StandsFor(Iterator.class)
    static final class Cursor implements Iterator<Object> {
        private final Collection<Object> list;
        private final Object[] elements;
        private int at;

        /** The machine sets this at a change that may leave the size as it is. */
        private boolean outdated;

        Cursor(Collection<Object> list) {
            this.list = list;
            elements = list.toArray();
        }

        @Override
        public boolean hasNext() {
            if (outdated || list.size() != elements.length) {
                throw new ConcurrentModificationException();
            }
            return at < elements.length;
        }

        @Override
        public Object next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            return elements[at++];
        }
    }

    private ListModels() {}

    @Models("List.iterator()")
    static Iterator<Object> iterator(Collection<Object> list) {
        return new Cursor(list);
    }

    @Models("List.forEach(_)")
    static void forEach(Collection<Object> list, Object action) {
        for (Object element : list) {
            Natives.call(action, element);
        }
    }

    @Models("List.get(int)")
    static Object get(List<Object> list, int at) {
        return list.toArray()[at];
    }

    @Models("List.isEmpty()")
    static boolean isEmpty(Collection<Object> list) {
        return list.size() == 0;
    }

    @Models("Collections.emptyList()")
    static List<Object> emptyList() {
        return List.of();
    }

    @Models("Collections.singletonList(_)")
    static List<Object> singletonList(Object element) {
        return List.of(element);
    }
}
