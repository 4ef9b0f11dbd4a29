package org.whowins;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.Rules;
import org.whowins.core.model.row.RowGame;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.CycleGame;
import org.whowins.games.geography.bouquet.BouquetGame;

/** Who may import whom. Above all, the solver and the criteria never see each other: that makes their agreement evidence. */
class PackageRulesTest {
    private static final List<String> PROVED = List.of("splay", "criterion", "certificate", "theorem");

    /** A package may import only those before it. */
    private static final List<String> LAYERS = List.of(
            "spi",
            "splay",
            "criterion",
            "certificate",
            "theorem",
            "core.text",
            "core.model",
            "core.solver",
            "core.shrink",
            "core.smt",
            "core.report",
            "games.cycle",
            "games.geography",
            "tools.user",
            "tools.solve",
            "tools.refute",
            "tools.search",
            "tools.table",
            "tools.stress",
            "tools.prove",
            "tools.discover",
            "tools.graph",
            "verify",
            "api",
            "cli");

    /** What the order would allow, and the design does not. A key stands for every package that begins with it. */
    private static final Map<String, List<String>> NEVER = Map.of(
            "splay", List.of("spi"),
            "criterion", List.of("spi"),
            "certificate", List.of("spi", "splay", "criterion"),
            "theorem", List.of("spi"),
            "core", PROVED,
            "games.geography", List.of("games.cycle"),
            "api", List.of("verify"));

    /** These know a game only through its interfaces. */
    private static final List<String> FOR_ANY_GAME =
            List.of("tools.user", "tools.refute", "tools.table", "tools.prove", "tools.discover");

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.whowins");

    @Test
    void everyPackageHasARule() {
        Set<String> present = CLASSES.stream()
                .filter(type -> !type.getSimpleName().equals("package-info"))
                .map(PackageRulesTest::part)
                .collect(Collectors.toSet());
        assertEquals(Set.copyOf(LAYERS), present);
    }

    @Test
    void noPackageImportsMoreThanItMay() {
        Set<String> forbidden = CLASSES.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> use.getTargetClass().getPackageName().startsWith("org.whowins."))
                .filter(use -> !mayImport(part(use.getOriginClass()), part(use.getTargetClass())))
                .map(Object::toString)
                .collect(Collectors.toSet());
        assertEquals(Set.of(), forbidden);
    }

    /** Not even through other classes. The theorem's package counts too, since it holds a model of the moves. */
    @Test
    void neitherASolverNorTheMovesThatItPlaysReachACriterion() {
        noClasses()
                .that()
                .resideInAnyPackage("org.whowins.core.solver..", "org.whowins.games..solver..")
                .or()
                .implement(Rules.class)
                .or()
                .belongToAnyOf(Cycle.class)
                .should()
                .transitivelyDependOnClassesThat()
                .resideInAnyPackage("org.whowins.criterion..", "org.whowins.theorem..")
                .check(CLASSES);
    }

    /** A lambda belongs to the class around it, and would escape the rule above. */
    @Test
    void theMovesOfABuiltInGameAreAClassOfTheirOwn() {
        for (RowGame<?> game : List.of(new CycleGame(), new BouquetGame())) {
            assertFalse(game.rules().getClass().isSynthetic(), game.name());
        }
    }

    @Test
    void theManualListsThePackagesInTheirOrder() throws IOException {
        List<String> listed = Files.readAllLines(Path.of("src/site/markdown/design.md")).stream()
                .dropWhile(line -> !line.equals("## Packages"))
                .takeWhile(line -> !line.equals("## Properties"))
                .filter(line -> line.startsWith("| `"))
                .flatMap(row ->
                        Stream.of(row.split("\\|")[1].replace("`", "").strip().split(", ")))
                .toList();
        assertEquals(LAYERS, listed);
    }

    @Test
    void onlyTheCommandLineKnowsPicocli() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.whowins.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("picocli..")
                .check(CLASSES);
    }

    private static boolean mayImport(String from, String to) {
        if (from.equals(to)) {
            return true;
        }
        boolean barred = NEVER.entrySet().stream()
                .anyMatch(rule ->
                        from.startsWith(rule.getKey()) && rule.getValue().contains(to));
        boolean seesAGame = FOR_ANY_GAME.contains(from) && (to.startsWith("games.") || PROVED.contains(to));
        return LAYERS.indexOf(to) < LAYERS.indexOf(from) && !barred && !seesAGame;
    }

    /** Under core, games and tools the second level counts. */
    private static String part(JavaClass type) {
        return type.getPackageName().replaceFirst("org\\.whowins\\.((core\\.|games\\.|tools\\.)?\\w+).*", "$1");
    }
}
