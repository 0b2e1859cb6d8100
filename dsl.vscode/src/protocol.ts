import type { Location, Range } from "vscode-languageclient";

// These are the types of Wary's custom requests. docs/editors.md describes each one.

export interface Round {
  asked: string;
  replied: string;
}

export interface Change {
  uri: string;
  name: string;
  before: string;
  after: string;
}

export interface CommandResult {
  ok: boolean;
  message: string;
  details: string[];
  rounds: Round[];
  range?: Range;
  change?: Change;
  understood: string[];
  leftOut: string[];
  bestTry?: Change;
  empty?: boolean;
  setting?: "model" | "key" | "maxTokens" | "timeout";
  files?: ExportedFile[];
  problems?: { message: string; range: Range }[];
}

export interface ExportedFile {
  name: string;
  text: string;
}

export interface ExportFormat {
  name: string;
  extension: string;
}

export interface Picture {
  name: string;
  svg?: string;
  note: string;
  parts: Record<string, Range>;
  importedParts: Record<string, Location>;
  time: number;
  counterexamples?: { titles: string[]; shown: number };
}

export interface PictureResponse {
  version: number;
  picture: Picture;
}

export interface Target {
  name: string;
  kind: string;
  range: Range;
}

export interface Targets {
  targets: Target[];
  refusal?: string;
}

export interface Choices {
  model?: string;
  baseUrl?: string;
  key?: string;
  simulator?: string;
  maxTokens?: number;
  timeoutSeconds?: number;
  examples?: string[];
}

export interface Chat {
  model: string;
  turns: string[];
}

/** A message from the preview's page to the extension. */
export type PageMessage =
  | { kind: "ready" }
  | { kind: "click"; part: string }
  | { kind: "counterexample"; index: number }
  | { kind: "drag"; waypoint: number; x: number; y: number };
