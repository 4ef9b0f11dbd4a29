package org.whowins.verify.jml.guard;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import org.whowins.verify.jml.source.AnnotatedJava;
import org.whowins.verify.jml.source.ProvedClass;
import org.whowins.verify.jml.source.ProvedCode;
import org.whowins.verify.jml.source.ProvedSources;
import org.whowins.verify.jml.source.Refused;

/**
 * What the guards made of the proved sources.
 *
 * @param code the classes that could be read; all of them, if there is no violation
 */
public record Guards(ProvedCode code, List<Violation> violations) {
    /** Applied by the reader of the sources, before any other. */
    private static final Guard SYNTAX = new Guard(
            "syntax",
            "assume, axiom, skipesc, nowarn, halt and split leave obligations unchecked; '// @' is a plain comment.",
            "Only a listed part of JML is read, and only in /*@ ... @*/.",
            (code, owner, refuse) -> {});

    public static final List<Guard> ALL = List.of(
            SYNTAX,
            PlainClasses.GUARD,
            Encapsulation.GUARD,
            Contracts.GUARD,
            OldValues.GUARD,
            LoopFrames.GUARD,
            UnboundedCalls.GUARD,
            GhostCode.GUARD,
            Recursion.GUARD,
            OutsideCalls.GUARD);

    public static Guards inspect(ProvedSources sources) {
        List<Violation> violations = new ArrayList<>();
        List<ProvedClass> classes = new ArrayList<>();
        for (String file : sources.classFiles()) {
            try {
                classes.add(new ProvedClass(file, sources.texts().get(file)));
            } catch (Refused refused) {
                violations.add(new Violation(file, refused.line(), SYNTAX.name(), refused.getMessage()));
            }
        }
        ProvedCode code = new ProvedCode(classes);
        // With a class unread, every use of it would be reported too.
        for (ProvedClass owner : violations.isEmpty() ? classes : List.<ProvedClass>of()) {
            for (Guard guard : ALL) {
                guard.inspection()
                        .inspect(
                                code,
                                owner,
                                (node, reason) -> violations.add(
                                        new Violation(owner.file(), AnnotatedJava.line(node), guard.name(), reason)));
            }
        }
        return new Guards(
                code,
                violations.stream()
                        .distinct()
                        .sorted(Comparator.comparing(Violation::file).thenComparing(Violation::line))
                        .toList());
    }

    /** The library members whose contracts the proofs believe. */
    public SortedSet<String> trustedContracts() {
        return OutsideCalls.trusted(code);
    }
}
