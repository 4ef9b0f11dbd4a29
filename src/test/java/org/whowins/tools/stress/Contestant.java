package org.whowins.tools.stress;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.whowins.games.cycle.edits.Edit;
import org.whowins.games.cycle.edits.EditStream;

/** A program of its own, which misbehaves as its first argument says. */
public final class Contestant {
    private Contestant() {}

    public static List<String> command(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-cp",
                String.join(File.pathSeparator, "target/test-classes", "target/classes"),
                Contestant.class.getName()));
        command.addAll(List.of(arguments));
        return command;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        switch (args[0]) {
            case "echo" -> System.out.print(String.join("|", args));
            case "copy" -> System.in.transferTo(System.out);
            case "flood-errors" -> {
                System.err.print("first" + "x".repeat(5_000_000) + "last");
                System.out.print("done");
                System.exit(7);
            }
            case "endless" -> {
                while (!System.out.checkError()) {
                    System.out.print("1".repeat(4000));
                }
            }
            case "crash-or-lie" -> {
                Path runs = Path.of(args[1]);
                Files.writeString(runs, Files.readString(runs) + ".");
                System.out.print("2");
                System.exit((int) Files.size(runs) % 2);
            }
            case "sleep" -> Thread.sleep(60_000);
            case "child-then-exit", "child-then-sleep" -> {
                Process child = new ProcessBuilder(command("sleep")).inheritIO().start();
                System.out.print(child.pid());
                System.out.flush();
                Thread.sleep(args[0].endsWith("sleep") ? 60_000 : 0);
            }
            case "delete-the-first" -> System.out.print(wrongAnswers());
            case "delete-the-first-then-stall" -> {
                // It counts its runs in a file, and stalls in the run that the test then interrupts.
                Path runs = Path.of(args[1]);
                Files.writeString(runs, Files.readString(runs) + ".");
                Thread.sleep(Files.size(runs) >= Integer.parseInt(args[2]) ? 60_000 : 0);
                System.out.print(wrongAnswers());
            }
            default -> throw new IllegalArgumentException(args[0]);
        }
    }

    private static String wrongAnswers() throws IOException {
        return Fakes.answers(
                EditStream.script(System.in, Integer.MAX_VALUE),
                edit -> edit.kind() == Edit.Kind.DELETE ? Edit.delete(1) : edit);
    }
}
