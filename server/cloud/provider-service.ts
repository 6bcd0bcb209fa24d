import { jsonObjectSchema, messageOf } from '../contract';
import { dataSourceOf, definitionOf, providerOf } from './catalog';
import { upgradeState } from './coerce';
import { generateConfig } from './generate-config';
import {
  createObject,
  deleteObject,
  importObject,
  readObject,
  updateObject,
  type Outcome,
  type Session,
} from './lifecycle';
import type { ObjectStore } from './object-store';
import type { Pack } from './packs';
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
import { decodeKnown, decodeValue, decodeValues, encodePath, encodeValues } from './protocol/wire';
import { readDataSource } from './read-data';
import { planByPrecedent } from './rehearsed/precedent';
import { recordedAnswer, recordedImport, withEnvironment } from './rehearsed/recorded';
import type { Facts } from './schema';
import { servedFacts } from './served-facts';
import { findUnconfigurable, validateConfig, type Rules } from './validation';
import { filterEntries, isKnown, mapOf, text } from './values';

type Method = (request: Uint8Array) => Uint8Array;

function errors(summary: string, detail?: string): Diagnostic[] {
  return [{ severity: 'ERROR', summary, detail }];
}

function takeWarnings(store: ObjectStore): Diagnostic[] {
  return store.warnings.splice(0).map((warning) => ({ severity: 'WARNING', ...warning }));
}

function validate(facts: Facts, rules: Rules, dynamic: Dynamic): Responses['DiagnosticsResponse'] {
  const config = decodeValues(dynamic, facts.block) ?? {};
  const findings = [...findUnconfigurable(facts, config), ...validateConfig(facts.block, rules, config)];
  return {
    diagnostics: findings.map(({ path, ...finding }) => ({
      ...finding,
      attribute: path && encodePath(path),
    })),
  };
}

/** Whatever a handler throws reaches the user as one of Terraform's own error boxes. */
function method<
  In extends keyof Requests,
  Out extends Exclude<keyof Responses, 'SchemaResponse' | 'CallResponse'>,
>(input: In, output: Out, handle: (request: Requests[In]) => Responses[Out]): Method {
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

function apply(request: Requests['ChangeRequest'], pack: Pack, session: Session): Responses['ApplyResponse'] {
  const definition = definitionOf(request.type, pack);
  const { block } = definition.facts;
  const prior = decodeValues(request.prior) && decodeKnown(request.prior, block);
  const planned = decodeValues(request.next, block);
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
    state: encodeValues(outcome.state, block),
    diagnostics: [
      ...takeWarnings(session.store),
      ...(outcome.failure === undefined ? [] : errors(`${verb} ${subject}: ${outcome.failure}`)),
    ],
    legacyTypeSystem: true,
  };
}

function callFunction(pack: Pack, { name, values }: Requests['CallRequest']): Responses['CallResponse'] {
  try {
    const texts = values
      .map(decodeValue)
      .map((value) => (Array.isArray(value) ? value.map(text).join('/') : text(value)));
    const result = providerOf(pack.provider).functions?.[name]?.call(...texts);
    return { result: encodeValues(result ?? null) };
  } catch (error) {
    return { error: { text: messageOf(error) } };
  }
}

/**
 * The calls of plugin protocol 6, for one connection and so for one `provider` block. Given the words that a
 * run mentions, it tells Terraform of those types alone.
 */
export function providerMethods(store: ObjectStore, pack: Pack, mentioned: Set<string>): UnaryMethods {
  const session: Session = { store, settings: {} };
  let pending: string[] = [];

  function validateLookup(kind: 'data' | 'ephemeral'): Method {
    return method('ConfigRequest', 'DiagnosticsResponse', ({ type, config }) =>
      validate(dataSourceOf(type, pack, kind).facts, {}, config),
    );
  }
  function lookUp(kind: 'data' | 'ephemeral'): Method {
    return method('ConfigRequest', kind === 'data' ? 'StateResponse' : 'OpenResponse', ({ type, config }) => {
      const definition = dataSourceOf(type, pack, kind);
      const asked = decodeKnown(config, definition.facts.block);
      const state = recordedAnswer(definition, asked, session) ?? readDataSource(definition, asked, session);
      return { state: encodeValues(state, definition.facts.block), diagnostics: takeWarnings(store) };
    });
  }

  const methods: Record<string, Method> = {
    GetProviderSchema: () => schemaResponse(providerOf(pack.provider), servedFacts(pack, mentioned)),
    GetResourceIdentitySchemas: nothingToSay,
    GetFunctions: nothingToSay,
    CallFunction: (bytes) =>
      encodeMessage('CallResponse', callFunction(pack, decodeMessage('CallRequest', bytes))),
    ValidateProviderConfig: nothingToSay,
    StopProvider: nothingToSay,
    ConfigureProvider: method('ConfigRequest', 'DiagnosticsResponse', ({ config }) => {
      session.settings = withEnvironment(decodeKnown(config), store, pack);
      pending = Object.keys(filterEntries(mapOf(decodeValues(config)), (_, value) => !isKnown(value)));
      return {};
    }),
    ValidateResourceConfig: method('ConfigRequest', 'DiagnosticsResponse', ({ type, config }) => {
      const definition = definitionOf(type, pack);
      return validate(definition.facts, definition, config);
    }),
    UpgradeResourceState: method('UpgradeRequest', 'StateResponse', ({ type, raw }) => {
      const { block } = definitionOf(type, pack).facts;
      const state = jsonObjectSchema.parse(JSON.parse(Buffer.from(raw.json).toString()));
      return { state: encodeValues(upgradeState(block, state), block) };
    }),
    ReadResource: method('ReadRequest', 'StateResponse', ({ type, state }) => {
      const definition = definitionOf(type, pack);
      const { block } = definition.facts;
      return { state: encodeValues(readObject(definition, decodeKnown(state, block), session), block) };
    }),
    PlanResourceChange: method('ChangeRequest', 'PlanResponse', (request) => {
      const definition = definitionOf(request.type, pack);
      const { block } = definition.facts;
      const config = decodeValues(request.config, block);
      if (!config) return { state: encodeValues(null), legacyTypeSystem: true };
      const { planned, replace } = planByPrecedent(definition, store, {
        prior: decodeValues(request.prior, block),
        config,
        settings: session.settings,
        pending,
      });
      const state = encodeValues(planned, block);
      return { state, replace: replace.map(encodePath), legacyTypeSystem: true };
    }),
    ApplyResourceChange: method('ChangeRequest', 'ApplyResponse', (request) => apply(request, pack, session)),
    ImportResourceState: method('ImportRequest', 'ImportResponse', ({ type, id }) => {
      const definition = definitionOf(type, pack);
      const state = recordedImport(definition, id, session) ?? importObject(definition, id, session);
      if (state) return { imported: [{ type, state: encodeValues(state, definition.facts.block) }] };
      const detail = `No ${type} has the id "${id}". Check the id, and the provider's region.`;
      return { diagnostics: errors('Cannot import non-existent remote object', detail) };
    }),
    GenerateResourceConfig: method('ReadRequest', 'StateResponse', ({ type, state }) => {
      const definition = definitionOf(type, pack);
      const { block } = definition.facts;
      return { state: encodeValues(generateConfig(definition, decodeKnown(state, block)), block) };
    }),
    MoveResourceState: method('MoveRequest', 'StateResponse', ({ from, type }) => ({
      diagnostics: errors(
        'Move Resource State Not Supported',
        `An object of type ${from} cannot be moved to ${type}.`,
      ),
    })),
    ValidateDataResourceConfig: validateLookup('data'),
    ReadDataSource: lookUp('data'),
    ValidateEphemeralResourceConfig: validateLookup('ephemeral'),
    OpenEphemeralResource: lookUp('ephemeral'),
    CloseEphemeralResource: nothingToSay,
  };
  return new Map(Object.entries(methods).map(([name, call]) => [`/tfplugin6.Provider/${name}`, call]));
}
