package org.whowins.tools.user.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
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
import org.whowins.core.text.BadInput;
import org.whowins.verify.jml.guard.Location;

/** Runs the JDK's compiler in memory.  */
final class Javac {
    private static final Set<String> EXITS =
            Set.of("java.lang.System.exit", "java.lang.Runtime.exit", "java.lang.Runtime.halt");

    /** The last two let the prover name a loop's counter, and look into a lambda that a game has stored. */
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-implicit:none", "-sourcepath", "", "-g", "-XDforceSerializable");

    /** How a stack names the frames of a user's code. */
    static final String LOADER = "user";

    private Javac() {}

    /**
     * @param visible classes from outside the JDK that the sources need; what is packed with them is visible too
     *
     */
    static Classes compile(List<? extends UserSource> sources, List<Class<?>> visible) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> faults = new DiagnosticCollector<>();
        Classes classes = new Classes();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(faults, Locale.ROOT, null)) {
            files.setLocation(
                    StandardLocation.CLASS_PATH,
                    visible.stream().map(Javac::home).toList());
            JavacTask task = (JavacTask)
                    compiler.getTask(Writer.nullWriter(), classes.catching(files), faults, OPTIONS, null, sources);
            Trees trees = Trees.instance(task);
            List<CompilationUnitTree> units = new ArrayList<>();
            task.parse().forEach(units::add);
            for (int index = 0; index < sources.size(); index++) {
                sources.get(index)
                        .inspect(units.get(index), trees.getSourcePositions(), errors(sources.get(index), faults));
            }
            task.analyze();
            for (int index = 0; index < sources.size(); index++) {
                sources.get(index).requireNone(errors(sources.get(index), faults));
                requireNoExit(sources.get(index), units.get(index), trees);
            }
            task.generate();
            sources.forEach(source -> source.requireNone(errors(source, faults)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (IllegalStateException e) {
            if (e.getCause() instanceof StackOverflowError) {
                throw new BadInput("the expression is nested too deeply for Java's compiler");
            }
            throw e;
        }
        return classes;
    }

    /** An exit with code 0 would look like a rule that stands. This catches a mistake, and is no sandbox. */
    private static void requireNoExit(UserSource source, CompilationUnitTree unit, Trees trees) {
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

    private static List<Diagnostic<? extends JavaFileObject>> errors(
            UserSource source, DiagnosticCollector<JavaFileObject> faults) {
        return faults.getDiagnostics().stream()
                .filter(fault -> fault.getKind() == Diagnostic.Kind.ERROR
                        && (fault.getSource() == null
                                || fault.getSource().toUri().equals(source.toUri())))
                .toList();
    }

    private static File home(Class<?> type) {
        try {
            return new File(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Keeps the class files that the compiler writes, and loads them. */
    static final class Classes extends ClassLoader {
        private final Map<String, ByteArrayOutputStream> files = new HashMap<>();

        Classes() {
            super(LOADER, Javac.class.getClassLoader());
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
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            return files.containsKey(name) ? named(name) : super.loadClass(name, resolve);
        }

        private Class<?> define(String name) {
            byte[] bytes = files.get(name).toByteArray();
            return defineClass(name, bytes, 0, bytes.length);
        }

        synchronized Class<?> named(String name) {
            Class<?> loaded = findLoadedClass(name);
            return loaded == null ? define(name) : loaded;
        }

        Set<String> names() {
            return new TreeSet<>(files.keySet());
        }

        <T> T entry(String name, Class<T> type) {
            try {
                return named(name).asSubclass(type).getConstructor().newInstance();
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("cannot load a compiled rule", e);
            }
        }

        /** The prover reads the class files. */
        @Override
        public InputStream getResourceAsStream(String path) {
            ByteArrayOutputStream file =
                    files.get(path.replaceFirst("\\.class$", "").replace('/', '.'));
            return file == null ? super.getResourceAsStream(path) : new ByteArrayInputStream(file.toByteArray());
        }
    }
}
