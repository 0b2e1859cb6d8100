package wary.dsl.diagnostics;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import wary.runtime.home.actions.FailureReason;
import wary.runtime.paths.inspect.PathViolation;

/** Lists every kind of diagnostic, in the order of the reference. */
public final class DiagnosticCodes {
  public static final List<DiagnosticCode> STEP_CODES =
      Arrays.stream(FailureReason.values()).map(StepFailed::code).toList();
  public static final List<DiagnosticCode> PATH_CODES =
      Stream.concat(
              Arrays.stream(PathViolation.Kind.values()).map(PathFailed::code),
              Stream.of(
                  BadPolygon.CODE,
                  StartBlocked.CODE,
                  GoalUnreachable.CODE,
                  MissingClause.CODE,
                  NoFloorPlan.CODE,
                  MapUnreadable.CODE))
          .toList();

  public static final List<DiagnosticCode> PLAN_CODES =
      List.of(
          HazardUnhandled.CODE,
          ForbiddenAction.CODE,
          GoalUnmet.CODE,
          NoInitialState.CODE,
          SeveralInitialStates.CODE,
          FinalStateContinues.CODE,
          RecursiveRoutine.CODE,
          TiedFact.CODE,
          WrongType.CODE,
          MissingTick.CODE,
          UnusablePart.CODE,
          StatementFailed.PATH_STARTS_ELSEWHERE,
          VacuousRule.CODE,
          RuleNeverApplies.CODE,
          ClauseNeverApplies.CODE,
          HazardBetweenActions.CODE,
          PlanDoesNothing.CODE,
          AmbiguousNumber.CODE,
          HazardCanReturn.CODE,
          UnreachableState.CODE,
          DeadTransition.CODE,
          DeadEnd.CODE,
          VerificationIncomplete.CODE);

  public static final List<DiagnosticCode> OTHER_CODES =
      List.of(
          SyntaxError.CODE,
          LimitExceeded.CODE,
          UnknownName.CODE,
          DuplicateName.CODE,
          DuplicateClause.CODE,
          ImportUnreadable.CODE,
          HouseUnreadable.CODE,
          PhotoUnreadable.CODE,
          BadGiven.CODE,
          ExpectationFailed.CODE,
          SimulatorRejected.CODE,
          VacuousExpectation.CODE,
          IdNameMismatch.CODE,
          OutOfRange.CODE,
          SearchIncomplete.CODE,
          NotSupported.CODE,
          EmptyAnswer.CODE);

  private DiagnosticCodes() {}
}
