package wary.dsl.check;

/** What checking found out about an answer, which differs with its kind. */
public sealed interface Findings permits ScriptFindings, PathFindings, PlanFindings {}
