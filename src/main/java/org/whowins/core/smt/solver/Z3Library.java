package org.whowins.core.smt.solver;

import com.microsoft.z3.Context;
import com.microsoft.z3.Global;
import com.microsoft.z3.Native;
import com.microsoft.z3.Version;
import com.microsoft.z3.Z3Exception;

/** The Z3 that the jar carries. The only class that touches its native library. */
final class Z3Library {
    private Z3Library() {}

    static Z3 load() {
        // These are process-wide, and some are read when a context is made, before a script can set them.
        for (String option : Condition.Z3_OPTIONS) {
            String[] nameAndValue = option.split("=");
            Global.setParameter(nameAndValue[0], nameAndValue[1]);
        }
        Global.setParameter("timeout", String.valueOf(Z3.PATIENCE.toMillis()));
        Global.setParameter("warning", "false");
        return new Z3(Version.getMajor() + "." + Version.getMinor() + "." + Version.getBuild(), Z3Library::interpret);
    }

    private static String interpret(String script) {
        try (Context context = new Context()) {
            return Native.evalSmtlib2String(context.nCtx(), script);
        } catch (Z3Exception e) {
            // The message is all that the script has printed, with its errors.
            return e.getMessage().contains("(error") ? e.getMessage() : "error: " + e.getMessage();
        }
    }
}
