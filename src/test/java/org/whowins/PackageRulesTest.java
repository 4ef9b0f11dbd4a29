package org.whowins;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.geography.Geography;

/** Who may import whom. Above all, the solver and the criteria never see each other: that makes their agreement evidence. */
class PackageRulesTest {
    private static final String PROVED = "splay criterion theorem certificate ";
    private static final Map<String, String> MAY_IMPORT = Map.ofEntries(
            Map.entry("spi", ""),
            Map.entry("certificate", ""),
            Map.entry("splay", ""),
            Map.entry("criterion", "splay"),
            Map.entry("theorem", "criterion"),
            Map.entry("core", "spi"),
            Map.entry("games", PROVED + "spi core tools"),
            Map.entry("tools", "spi core games"),
            Map.entry("verify", PROVED + "spi core games tools"),
            Map.entry("api", "spi core games tools"),
            Map.entry("cli", PROVED + "spi core games tools verify"));

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.whowins");

    @Test
    void everyPackageHasARule() {
        assertEquals(
                MAY_IMPORT.keySet(),
                CLASSES.stream().map(PackageRulesTest::part).collect(Collectors.toSet()));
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

    @Test
    void noSolverSeesACriterion() {
        noClasses()
                .that()
                .resideInAnyPackage("..solver..")
                .or()
                .belongToAnyOf(Cycle.class, Geography.class)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..criterion..", "..theorem..")
                .check(CLASSES);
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
        return from.equals(to) || List.of(MAY_IMPORT.get(from).split(" ")).contains(to);
    }

    private static String part(JavaClass type) {
        return type.getPackageName().split("\\.")[2];
    }
}
