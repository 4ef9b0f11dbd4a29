package org.whowins.tools.user.bytecode;

import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.formula.Unreadable;

/** What a variable, a field or a slot of the stack holds. */
sealed interface Value {
    /** A primitive. A boolean is 1 or 0. */
    record Scalar(Num number) implements Value {}

    record Box(Class<?> type, Num number) implements Value {}

    /** An object, with its class. */
    sealed interface Reference extends Value {
        Class<?> type();
    }

    /** An object that the call has made. The heap has its contents. */
    final class Made implements Reference {
        private final Class<?> type;

        /** For an object of a model, the one of the JDK's types as which it was handed out. */
        private Class<?> handedOutAs;

        Made(Class<?> type) {
            this.type = type;
            handedOutAs = type;
        }

        /** Notes the result type of a method of the JDK that has returned it. */
        void returnedAs(Class<?> result) {
            StandsFor model = type.getAnnotation(StandsFor.class);
            if (model != null && List.of(model.value()).contains(result)) {
                handedOutAs = result;
            }
        }

        /** The supertypes of a model's class do not count, since the JDK's object need not have them. */
        boolean isInstanceOf(Class<?> other) {
            return other == type || other.isAssignableFrom(handedOutAs);
        }

        @Override
        public Class<?> type() {
            return type;
        }
    }

    /** An object that is older than the call. */
    record Live(Object object) implements Reference {
        @Override
        public Class<?> type() {
            return object.getClass();
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Live live && live.object == object;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(object);
        }
    }

    /**
     * @param type its functional interface
     * @param declared the types of that interface's method, as this lambda uses it
     * @param target the call that it makes
     */
    record Lambda(Class<?> type, MethodType declared, Call target, List<Value> captured) implements Value {}

    enum Nothing implements Value {
        NULL,
        /** The second slot of a long, or a variable that will not be read. */
        UNUSED
    }

    static Scalar of(long constant) {
        return new Scalar(Num.of(constant));
    }

    /** The zero of a type. */
    static Value blank(Class<?> type) {
        return type.isPrimitive() ? of(0) : Nothing.NULL;
    }

    /** Of a primitive. */
    default Num number() {
        throw new Unreadable("a value here is not known");
    }

    default Value rewritten(UnaryOperator<Num> change) {
        if (this instanceof Lambda lambda) {
            List<Value> captured = lambda.captured.stream()
                    .map(value -> value.rewritten(change))
                    .toList();
            return new Lambda(lambda.type, lambda.declared, lambda.target, captured);
        }
        if (this instanceof Box box) {
            return new Box(box.type, change.apply(box.number));
        }
        return this instanceof Scalar ? new Scalar(change.apply(number())) : this;
    }

    /** This where the test holds, and the other elsewhere; empty if they are different references. */
    default Optional<Value> merged(Truth test, Value other) {
        boolean numbers = this instanceof Scalar && other instanceof Scalar
                || this instanceof Box mine && other instanceof Box theirs && mine.type == theirs.type;
        return numbers
                ? Optional.of(rewritten(number -> test.choose(number, other.number())))
                : Optional.of(this).filter(other::equals);
    }

    static Optional<List<Value>> merged(Truth test, List<Value> these, List<Value> those) {
        List<Value> both = new ArrayList<>();
        for (int at = 0; at < these.size(); at++) {
            Optional<Value> value = these.get(at).merged(test, those.get(at));
            if (value.isEmpty()) {
                return Optional.empty();
            }
            both.add(value.get());
        }
        return Optional.of(both);
    }
}
