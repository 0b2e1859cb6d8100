package wary.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;
import wary.dsl.diagnostics.DiagnosticCode;
import wary.dsl.diagnostics.Severity;
import wary.dsl.validation.Checker;
import wary.llm.session.Dialogue;
import wary.operations.AnswerProposer;
import wary.operations.drafting.ScenarioDrafter;
import wary.operations.editing.CandidateChecker;
import wary.operations.editing.Revision;
import wary.operations.paths.PathGenerator;
import wary.operations.paths.PathSearch;
import wary.operations.plans.PlanGenerator;
import wary.operations.plans.PlanJudge;
import wary.operations.plans.PlanSearch;
import wary.operations.scripts.ScriptGenerator;
import wary.runtime.home.repair.ScriptRepairer;
import wary.runtime.home.simulator.Simulator;
import wary.runtime.joint.ProductMachine;
import wary.runtime.paths.inspect.PathInspector;
import wary.runtime.paths.planner.PathPlanner;
import wary.runtime.paths.planner.PathRerouter;
import wary.runtime.plans.run.Interpreter;
import wary.runtime.plans.synthesis.PlanSynthesis;
import wary.runtime.plans.verify.Verifier;

class ArchitectureTest {

  private static final Class<?>[] ENGINES = {
    Checker.class, Simulator.class, ScriptRepairer.class, Interpreter.class, Verifier.class,
        ProductMachine.class, PlanSynthesis.class,
    PathPlanner.class, PathRerouter.class, PathInspector.class, Dialogue.class,
        AnswerProposer.class, Revision.class, CandidateChecker.class,
    ScriptGenerator.class, PathGenerator.class, PathSearch.class, PlanGenerator.class,
        PlanSearch.class, PlanJudge.class, ScenarioDrafter.class
  };

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(
              location -> !location.contains("test-classes") && !location.contains("-tests.jar"))
          .importPackages("wary");

  @Test
  void theRuntimeKnowsNoToolingAndNoModels() {
    noClasses()
        .that()
        .resideInAPackage("wary.runtime..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.eclipse..",
            "dev.langchain4j..",
            "ai..",
            "wary.dsl..",
            "wary.llm..",
            "wary.operations..",
            "wary.bench..",
            "wary.ide..",
            "wary.cli..")
        .check(PRODUCT);
  }

  @Test
  void theModelClientsKnowNothingOfTheLanguage() {
    noClasses()
        .that()
        .resideInAPackage("wary.llm..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("wary.dsl..", "wary.operations..", "org.eclipse..")
        .check(PRODUCT);
  }

  /** A front end may read the records that it is given, and may open a model or a simulator. */
  @Test
  void frontEndsReachEnginesAndModelsOnlyThroughOperations() {
    noClasses()
        .that()
        .resideInAnyPackage("wary.cli..", "wary.api..", "wary.ide..", "wary.bench..")
        .should()
        .dependOnClassesThat(belongToAnyOf(ENGINES))
        .check(PRODUCT);
  }

  @Test
  void theEnginesDoNoInputOrOutput() {
    noClasses()
        .that()
        .resideInAnyPackage("wary.runtime.home..", "wary.runtime.plans..", "wary.runtime.paths..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.io..", "java.nio.file..", "java.nio.channels..", "java.net..")
        .check(PRODUCT);
  }

  @Test
  void checkingNeverUsesTheNetwork() {
    noClasses()
        .that()
        .resideInAnyPackage("wary.runtime..", "wary.dsl..")
        .and()
        .resideOutsideOfPackage("wary.runtime.unity")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.net..", "wary.runtime.unity")
        .check(PRODUCT);
  }

  @Test
  void packagesFormNoCycle() {
    // EMF's generated packages refer to each other, so they count as one.
    slices()
        .matching("wary.(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(
            resideInAPackage("wary.dsl.model.."), resideInAPackage("wary.dsl.model.."))
        .check(PRODUCT);
  }

  @Test
  void onePackageImportsLangChain4j() {
    noClasses()
        .that()
        .resideOutsideOfPackage("wary.llm.providers")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("dev.langchain4j..", "ai..")
        .check(PRODUCT);
  }

  @Test
  void theTokenizerLoadsOnlyByWayOfItsSwitches() {
    noClasses()
        .that()
        .doNotHaveSimpleName("MiniLmEncoder")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("dev.langchain4j.model.embedding..", "ai..")
        .check(PRODUCT);
    noClasses()
        .that()
        .haveNameNotMatching(".*\\.(MiniLmEncoder|TextEncoders)")
        .should()
        .dependOnClassesThat()
        .haveSimpleName("MiniLmEncoder")
        .check(PRODUCT);
  }

  @Test
  void onlyTheServerImportsLsp4j() {
    noClasses()
        .that()
        .resideOutsideOfPackage("wary.ide..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.eclipse.lsp4j..")
        .check(PRODUCT);
  }

  /** So no other command loads the SDK, or waits for it. */
  @Test
  void onePackageImportsTheMcpSdk() {
    noClasses()
        .that()
        .resideOutsideOfPackage("wary.cli.mcp")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("io.modelcontextprotocol..", "reactor..")
        .check(PRODUCT);
  }

  /** {@code CodesTest} looks for diagnostics in that package alone. */
  @Test
  void onePackageDeclaresDiagnostics() {
    noClasses()
        .that()
        .resideOutsideOfPackage("wary.dsl.diagnostics")
        .should()
        .callConstructor(DiagnosticCode.class, String.class, Severity.class, String.class)
        .check(PRODUCT);
  }
}
