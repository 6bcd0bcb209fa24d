import { jsonObjectSchema, messageOf } from '../contract';
import { dataSourceOf, definitionOf } from './catalog';
import {
  createObject,
  deleteObject,
  importObject,
  readDataSource,
  readObject,
  updateObject,
  type Outcome,
  type Session,
} from './lifecycle';
import type { ObjectStore } from './object-store';
import { planChange } from './planner';
import type { UnaryMethods } from './protocol/grpc-server';
import {
  decodeMessage,
  encodeMessage,
  type Diagnostic,
  type Dynamic,
  type Requests,
  type Responses,
} from './protocol/messages';
import { schemaResponse } from './protocol/schema-response';
import { decodeKnown, decodeValues, encodePath, encodeValues } from './protocol/wire';
import { conform, type Facts } from './schema';
import { findUnconfigurable, validateConfig, type Rules } from './validation';
import { text } from './values';

type Method = (request: Uint8Array) => Uint8Array;

function errors(summary: string, detail?: string): Diagnostic[] {
  return [{ severity: 'ERROR', summary, detail }];
}

function validate(facts: Facts, rules: Rules, dynamic: Dynamic): Responses['DiagnosticsResponse'] {
  const config = decodeValues(dynamic) ?? {};
  const findings = [...findUnconfigurable(facts, config), ...validateConfig(facts.block, rules, config)];
  return {
    diagnostics: findings.map(({ path, ...finding }) => ({
      ...finding,
      attribute: path && encodePath(path),
    })),
  };
}

/** Whatever a handler throws reaches the user as one of Terraform's own error boxes. */
function method<In extends keyof Requests, Out extends Exclude<keyof Responses, 'SchemaResponse'>>(
  input: In,
  output: Out,
  handle: (request: Requests[In]) => Responses[Out],
): Method {
  return (bytes) => {
    try {
      return encodeMessage(output, handle(decodeMessage(input, bytes)));
    } catch (error) {
      return encodeMessage(output, { diagnostics: errors(messageOf(error)) });
    }
  };
}

function nothingToSay(): Uint8Array {
  return new Uint8Array();
}

function apply(request: Requests['ChangeRequest'], session: Session): Responses['ApplyResponse'] {
  const definition = definitionOf(request.type);
  const prior = decodeValues(request.prior) && decodeKnown(request.prior);
  const planned = decodeValues(request.next);
  let outcome: Outcome = { state: null };
  try {
    if (prior && planned) outcome = { state: updateObject(definition, prior, planned, session) };
    else if (planned) outcome = createObject(definition, planned, session);
    else if (prior) deleteObject(definition, prior, session);
  } catch (error) {
    outcome = { state: prior ?? null, failure: messageOf(error) };
  }
  const verb = prior ? (planned ? 'updating' : 'deleting') : 'creating';
  const name = text((prior ?? planned)?.[definition.nameFrom ?? 'name']) || text(prior?.id);
  const subject = name ? `${request.type} (${name})` : request.type;
  return {
    state: encodeValues(outcome.state),
    diagnostics: outcome.failure === undefined ? [] : errors(`${verb} ${subject}: ${outcome.failure}`),
    legacyTypeSystem: true,
  };
}

/** The calls of plugin protocol 6, for one connection and so for one `provider` block. */
export function providerMethods(store: ObjectStore, served: Facts[]): UnaryMethods {
  const session: Session = { store, settings: {} };
  const methods: Record<string, Method> = {
    GetProviderSchema: () => schemaResponse(served),
    GetResourceIdentitySchemas: nothingToSay,
    GetFunctions: nothingToSay,
    ValidateProviderConfig: nothingToSay,
    StopProvider: nothingToSay,
    ConfigureProvider: method('ConfigRequest', 'DiagnosticsResponse', ({ config }) => {
      session.settings = decodeKnown(config);
      return {};
    }),
    ValidateResourceConfig: method('ConfigRequest', 'DiagnosticsResponse', ({ type, config }) => {
      const definition = definitionOf(type);
      return validate(definition.facts, definition, config);
    }),
    ValidateDataResourceConfig: method('ConfigRequest', 'DiagnosticsResponse', ({ type, config }) =>
      validate(dataSourceOf(type).facts, {}, config),
    ),
    UpgradeResourceState: method('UpgradeRequest', 'StateResponse', ({ type, raw }) => {
      const state = jsonObjectSchema.parse(JSON.parse(Buffer.from(raw.json).toString()));
      return { state: encodeValues(conform(definitionOf(type).facts.block, state)) };
    }),
    ReadResource: method('ReadRequest', 'StateResponse', ({ type, state }) => ({
      state: encodeValues(readObject(definitionOf(type), decodeKnown(state), session)),
    })),
    PlanResourceChange: method('ChangeRequest', 'PlanResponse', (request) => {
      const config = decodeValues(request.config);
      if (!config) return { state: encodeValues(null), legacyTypeSystem: true };
      const { planned, replace } = planChange(definitionOf(request.type), {
        prior: decodeValues(request.prior),
        config,
        settings: session.settings,
      });
      return { state: encodeValues(planned), replace: replace.map(encodePath), legacyTypeSystem: true };
    }),
    ApplyResourceChange: method('ChangeRequest', 'ApplyResponse', (request) => apply(request, session)),
    ImportResourceState: method('ImportRequest', 'ImportResponse', ({ type, id }) => {
      const state = importObject(definitionOf(type), id, session);
      if (state) return { imported: [{ type, state: encodeValues(state) }] };
      const detail = `No ${type} has the id "${id}". Check the id, and the provider's region.`;
      return { diagnostics: errors('Cannot import non-existent remote object', detail) };
    }),
    MoveResourceState: method('MoveRequest', 'StateResponse', ({ from, type }) => ({
      diagnostics: errors(
        'Move Resource State Not Supported',
        `An object of type ${from} cannot be moved to ${type}.`,
      ),
    })),
    ReadDataSource: method('ConfigRequest', 'StateResponse', ({ type, config }) => ({
      state: encodeValues(readDataSource(dataSourceOf(type), decodeKnown(config), session)),
    })),
  };
  return new Map(Object.entries(methods).map(([name, call]) => [`/tfplugin6.Provider/${name}`, call]));
}
