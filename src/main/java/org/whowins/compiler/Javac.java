package org.whowins.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.ExecutableElement;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.whowins.format.BadInput;
import org.whowins.proof.guard.Location;

/** Runs the JDK's compiler in memory. A rule sees the JDK's classes and none of ours. */
final class Javac {
    private static final Set<String> EXITS =
            Set.of("java.lang.System.exit", "java.lang.Runtime.exit", "java.lang.Runtime.halt");

    private Javac() {}

    static List<Predicate<Object[]>> compile(List<RuleSource> sources) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> faults = new DiagnosticCollector<>();
        Classes classes = new Classes();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(faults, Locale.ROOT, null)) {
            files.setLocation(StandardLocation.CLASS_PATH, List.of());
            JavacTask task = (JavacTask) compiler.getTask(
                    Writer.nullWriter(), classes.catching(files), faults, List.of("-proc:none"), null, sources);
            Trees trees = Trees.instance(task);
            List<CompilationUnitTree> units = new ArrayList<>();
            task.parse().forEach(units::add);
            for (int index = 0; index < sources.size(); index++) {
                requireOneExpression(sources.get(index), units.get(index), trees.getSourcePositions(), faults);
            }
            task.analyze();
            for (int index = 0; index < sources.size(); index++) {
                requireNoError(sources.get(index), faults);
                requireNoExit(sources.get(index), units.get(index), trees);
            }
            task.generate();
            sources.forEach(source -> requireNoError(source, faults));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (IllegalStateException e) {
            if (e.getCause() instanceof StackOverflowError) {
                throw new BadInput("the expression is nested too deeply for Java's compiler");
            }
            throw e;
        }
        return sources.stream().map(source -> classes.entry(source.className())).toList();
    }

    /** The brackets that we put round the text must belong together, or the text has left its place. */
    private static void requireOneExpression(
            RuleSource source,
            CompilationUnitTree unit,
            SourcePositions positions,
            DiagnosticCollector<JavaFileObject> faults) {
        List<Long> ends = new ArrayList<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitParenthesized(ParenthesizedTree tree, Void unused) {
                if (positions.getStartPosition(unit, tree) == source.opening()) {
                    ends.add(positions.getEndPosition(unit, tree));
                }
                return null;
            }
        }.scan(unit, null);
        long end = ends.isEmpty() ? source.opening() + 1 : ends.get(0);
        boolean closedEarly = end > source.opening() + 1
                && end < source.closing()
                && source.getCharContent(true).charAt((int) end - 1) == ')'
                && faults.getDiagnostics().stream()
                        .noneMatch(fault -> concerns(fault, source) && fault.getPosition() <= end);
        if (closedEarly) {
            throw source.fault(end - 1, "this ')' closes no bracket");
        }
        requireNoError(source, faults);
        if (end != source.closing()) {
            throw source.fault(end - 1, "this is not one expression");
        }
    }

    /** An exit with code 0 would look like a rule that stands. This catches a mistake, and is no sandbox. */
    private static void requireNoExit(RuleSource source, CompilationUnitTree unit, Trees trees) {
        new TreePathScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                if ((tree instanceof MemberSelectTree || tree instanceof MemberReferenceTree)
                        && trees.getElement(new TreePath(getCurrentPath(), tree)) instanceof ExecutableElement method
                        && EXITS.contains(method.getEnclosingElement() + "." + method.getSimpleName())) {
                    throw source.fault(
                            trees.getSourcePositions().getStartPosition(unit, tree),
                            "this would end the search without a verdict");
                }
                return super.scan(tree, unused);
            }
        }.scan(new TreePath(unit), null);
    }

    private static void requireNoError(RuleSource source, DiagnosticCollector<JavaFileObject> faults) {
        for (Diagnostic<? extends JavaFileObject> fault : faults.getDiagnostics()) {
            if (concerns(fault, source)) {
                throw explained(fault, source);
            }
        }
    }

    private static boolean concerns(Diagnostic<? extends JavaFileObject> fault, RuleSource source) {
        return fault.getKind() == Diagnostic.Kind.ERROR
                && (fault.getSource() == null || fault.getSource().toUri().equals(source.toUri()));
    }

    /** The compiler's words, except where they would speak of the class around the rule. */
    private static BadInput explained(Diagnostic<? extends JavaFileObject> fault, RuleSource source) {
        List<String> lines =
                fault.getMessage(Locale.ROOT).lines().map(String::strip).toList();
        long at = fault.getPosition();
        if (fault.getCode().startsWith("compiler.err.cant.resolve") && lines.size() > 1) {
            return source.fault(at, "unknown name '" + lines.get(1).replaceFirst("^\\S+\\s+\\S+\\s+", "") + "'");
        }
        if (lines.get(0).equals("')' expected")) {
            String rest = source.getCharContent(true).substring((int) at);
            long next = at + rest.length() - rest.stripLeading().length();
            return source.fault(
                    next,
                    source.isPastTheRule(next) ? "a ')' is missing" : "an operator, such as && or ||, was expected");
        }
        return source.fault(at, source.isPastTheRule(at) ? "the expression ends too early" : lines.get(0));
    }

    /** Keeps the class files that the compiler writes, and loads them. */
    private static final class Classes extends ClassLoader {
        private final Map<String, ByteArrayOutputStream> files = new HashMap<>();

        Classes() {
            super(ClassLoader.getPlatformClassLoader());
        }

        ForwardingJavaFileManager<StandardJavaFileManager> catching(StandardJavaFileManager standard) {
            return new ForwardingJavaFileManager<>(standard) {
                @Override
                public JavaFileObject getJavaFileForOutput(
                        Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                    return new SimpleJavaFileObject(URI.create("memory:///rule.class"), kind) {
                        @Override
                        public OutputStream openOutputStream() {
                            return files.computeIfAbsent(name, absent -> new ByteArrayOutputStream());
                        }
                    };
                }
            };
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!files.containsKey(name)) {
                throw new ClassNotFoundException(name);
            }
            byte[] bytes = files.get(name).toByteArray();
            return defineClass(name, bytes, 0, bytes.length);
        }

        Predicate<Object[]> entry(String name) {
            MethodHandle test;
            try {
                test = MethodHandles.publicLookup()
                        .findStatic(loadClass(name), "test", MethodType.methodType(boolean.class, Object[].class));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("cannot load a compiled rule", e);
            }
            return values -> {
                try {
                    return (boolean) test.invokeExact(values);
                } catch (RuntimeException | Error e) {
                    throw e;
                } catch (Throwable checked) {
                    throw new IllegalStateException(checked);
                }
            };
        }
    }
}
