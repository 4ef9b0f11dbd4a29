package org.whowins.tools.user.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.SourcePositions;
import java.net.URI;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.text.BadInput;

/** A user's text as a Java file, and the way back from a place in that file to what the user wrote. */
abstract class UserSource extends SimpleJavaFileObject {
    UserSource(String className) {
        super(URI.create("string:///" + className + ".java"), Kind.SOURCE);
    }

    abstract BadInput fault(long position, String cause);

    /** What the compiler said, as a message for the user. */
    abstract BadInput explained(Diagnostic<? extends JavaFileObject> error);

    /** Looks at the parsed file, before the errors of parsing are reported. */
    void inspect(
            CompilationUnitTree unit, SourcePositions positions, List<Diagnostic<? extends JavaFileObject>> errors) {
        requireNone(errors);
    }

    final void requireNone(List<Diagnostic<? extends JavaFileObject>> errors) {
        if (!errors.isEmpty()) {
            throw explained(errors.get(0));
        }
    }
}
