import protobuf from 'protobufjs';

// The part of plugin protocol 6 that the sandbox uses. Only field numbers and wire types have to agree
// with Terraform's definition, so calls of one shape share a message.
const source = `
syntax = "proto3";
message Empty {}
message Dynamic { bytes msgpack = 1; }
message Step { oneof selector { string name = 1; int64 index = 3; } }
message AttributePath { repeated Step steps = 1; }
message Diagnostic {
  enum Severity { INVALID = 0; ERROR = 1; WARNING = 2; }
  Severity severity = 1; string summary = 2; string detail = 3; AttributePath attribute = 4;
}
message Attribute {
  string name = 1; bytes type = 2; bool required = 4; bool optional = 5; bool computed = 6;
  bool sensitive = 7; bool deprecated = 9; bool writeOnly = 11;
}
message NestedBlock {
  enum Nesting { invalid = 0; single = 1; list = 2; set = 3; }
  string name = 1; Block block = 2; Nesting nesting = 3; int64 min = 4; int64 max = 5;
}
message Block { repeated Attribute attributes = 2; repeated NestedBlock blocks = 3; }
message Schema { int64 version = 1; Block block = 2; }
message Parameter { string name = 1; bytes type = 2; }
message Return { bytes type = 1; }
message Function { repeated Parameter parameters = 1; Return returns = 3; }
message Capabilities { bool schemaOptional = 2; bool moveState = 3; bool generateConfig = 4; }
message SchemaResponse {
  Schema provider = 1; map<string, Schema> resource = 2; map<string, Schema> data = 3;
  Schema meta = 5; Capabilities capabilities = 6; map<string, Function> functions = 7;
  map<string, Schema> ephemeral = 8;
}
message ConfigRequest { string type = 1; Dynamic config = 2; }
message DiagnosticsResponse { repeated Diagnostic diagnostics = 1; }
message RawState { bytes json = 1; }
message UpgradeRequest { string type = 1; RawState raw = 3; }
message ReadRequest { string type = 1; Dynamic state = 2; }
message StateResponse { Dynamic state = 1; repeated Diagnostic diagnostics = 2; }
message ChangeRequest { string type = 1; Dynamic prior = 2; Dynamic next = 3; Dynamic config = 4; }
message PlanResponse {
  Dynamic state = 1; repeated AttributePath replace = 2; repeated Diagnostic diagnostics = 4;
  bool legacyTypeSystem = 5;
}
message ApplyResponse { Dynamic state = 1; repeated Diagnostic diagnostics = 3; bool legacyTypeSystem = 4; }
message ImportRequest { string type = 1; string id = 2; }
message Imported { string type = 1; Dynamic state = 2; }
message ImportResponse { repeated Imported imported = 1; repeated Diagnostic diagnostics = 2; }
message MoveRequest { string from = 2; string type = 5; }
message OpenResponse { repeated Diagnostic diagnostics = 1; Dynamic state = 3; }
message CallRequest { string name = 1; repeated Dynamic values = 2; }
message CallError { string text = 1; }
message CallResponse { Dynamic result = 1; CallError error = 2; }
`;

export interface Dynamic {
  msgpack: Uint8Array;
}

export interface AttributePath {
  steps: ({ name: string } | { index: number })[];
}

export interface Diagnostic {
  severity: 'ERROR' | 'WARNING';
  summary: string;
  detail?: string;
  attribute?: AttributePath;
}

export interface Requests {
  Empty: object;
  ConfigRequest: { type: string; config: Dynamic };
  UpgradeRequest: { type: string; raw: { json: Uint8Array } };
  ReadRequest: { type: string; state: Dynamic };
  ChangeRequest: { type: string; prior: Dynamic; next: Dynamic; config: Dynamic };
  ImportRequest: { type: string; id: string };
  MoveRequest: { from: string; type: string };
  CallRequest: { name: string; values: Dynamic[] };
}

interface Diagnosed {
  diagnostics?: Diagnostic[];
}

export interface Responses {
  SchemaResponse: object;
  CallResponse: { result?: Dynamic; error?: { text: string } };
  OpenResponse: Diagnosed & { state?: Dynamic };
  DiagnosticsResponse: Diagnosed;
  StateResponse: Diagnosed & { state?: Dynamic };
  PlanResponse: Diagnosed & { state?: Dynamic; replace?: AttributePath[]; legacyTypeSystem?: boolean };
  ApplyResponse: Diagnosed & { state?: Dynamic; legacyTypeSystem?: boolean };
  ImportResponse: Diagnosed & { imported?: { type: string; state: Dynamic }[] };
}

let root: protobuf.Root | undefined;

function messageType(name: string): protobuf.Type {
  root ??= protobuf.parse(source).root;
  return root.lookupType(name);
}

export function decodeMessage<Name extends keyof Requests>(name: Name, bytes: Uint8Array): Requests[Name] {
  return messageType(name).decode(bytes) as unknown as Requests[Name];
}

export function encodeMessage<Name extends keyof Responses>(
  name: Name,
  message: Responses[Name],
): Uint8Array {
  const type = messageType(name);
  return type.encode(type.fromObject(message)).finish();
}
