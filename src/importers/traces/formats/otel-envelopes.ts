// A span as OTLP, Tempo, Jaeger, Zipkin, Phoenix and the SDKs' console exporters each write it.

import { isObject } from "../../../engine/schema";
import { unpack } from "../json-values";
import { countOf, type Fields, fieldsOf, itemsOf, textOf, timeOf } from "../loose";
import type { Span } from "../spans/spans";

/** By dotted name. */
export type Attributes = Map<string, unknown>;

export interface BareSpan
  extends Pick<Span, "trace" | "id" | "parent" | "name" | "start" | "end" | "error" | "succeeded" | "raw"> {
  attributes: Attributes;
  events: { name: string; attributes: Attributes }[];
}

/** Hex comes with and without `0x`, and in either case. Base64 and decimal ids are compared as they are. */
function idOf(value: unknown): string | null {
  const id = textOf(value);
  return id !== null && /^(0x)?[\da-f]+$/i.test(id) ? id.toLowerCase().replace(/^0x/, "") : id;
}

function idsIn(holder: Fields): { trace: string | null; span: string | null } {
  return {
    trace: idOf(
      holder.traceId ?? holder.trace_id ?? holder.traceID ?? holder.TraceID ?? holder["context.trace_id"],
    ),
    span: idOf(
      holder.spanId ?? holder.span_id ?? holder.spanID ?? holder.SpanID ?? holder["context.span_id"],
    ),
  };
}

function parentOf(span: Fields): string | null {
  const direct =
    span.parentSpanId ?? span.parent_span_id ?? span.parent_id ?? span.parentId ?? span.parentSpanID;
  const holder = span.parent ?? span.Parent ?? span.parentSpanContext ?? itemsOf(span.references)[0];
  return idOf(direct) ?? idsIn(fieldsOf(holder)).span;
}

/** OTLP wraps each value in an object that names its type. */
function unwrap(wrapped: unknown): unknown {
  if (!isObject(wrapped)) return wrapped;
  const { arrayValue, array_value, kvlistValue, kvlist_value, intValue, int_value } = wrapped;
  if (arrayValue ?? array_value) return itemsOf(fieldsOf(arrayValue ?? array_value).values).map(unwrap);
  if (kvlistValue ?? kvlist_value)
    return Object.fromEntries(pairsOf(fieldsOf(kvlistValue ?? kvlist_value).values));
  return countOf(intValue ?? int_value) ?? wrapped.Value ?? Object.values(wrapped)[0];
}

function pairsOf(given: unknown): [string, unknown][] {
  if (!Array.isArray(given)) return Object.entries(fieldsOf(given));
  return given
    .map(fieldsOf)
    .map((pair) => [textOf(pair.key ?? pair.Key) ?? "", unwrap(pair.value ?? pair.Value)]);
}

/** Phoenix nests attributes by the parts of their names. No name that is read has more than four. */
export function attributesOf(given: unknown): Attributes {
  const attributes: Attributes = new Map();
  const add = (name: string, value: unknown, room: number): void => {
    if (value !== null) attributes.set(name, value);
    if (room > 0 && isObject(value) && name.length < 100)
      for (const [key, inner] of Object.entries(value)) add(`${name}.${key}`, inner, room - 1);
  };
  for (const [name, value] of pairsOf(unpack(given))) add(name.replace(/^attributes\./, ""), value, 3);
  return attributes;
}

function timesOf(span: Fields): { start: number | null; end: number | null } {
  const nanoseconds = (value: unknown): number | null =>
    /^\d+$/.test(textOf(value) ?? "") ? Number(value) / 1e6 : null;
  const start =
    nanoseconds(span.startTimeUnixNano ?? span.start_time_unix_nano) ??
    timeOf(span.start_time ?? span.startTime ?? span.StartTime ?? span.timestamp);
  const end =
    nanoseconds(span.endTimeUnixNano ?? span.end_time_unix_nano) ??
    timeOf(span.end_time ?? span.endTime ?? span.EndTime);
  // Jaeger and Zipkin give a duration, in microseconds.
  return {
    start,
    end: end ?? (start !== null && typeof span.duration === "number" ? start + span.duration / 1e3 : null),
  };
}

function statusOf(
  span: Fields,
  attributes: Attributes,
  events: BareSpan["events"],
): Pick<BareSpan, "error" | "succeeded"> {
  const status = fieldsOf(span.status ?? span.Status);
  const code =
    status.code ??
    status.status_code ??
    status.Code ??
    span.status_code ??
    attributes.get("otel.status_code") ??
    span.status;
  const failed =
    code === 2 ||
    /error/i.test(textOf(code) ?? "") ||
    attributes.has("error.type") ||
    attributes.get("error") === true;
  if (!failed)
    return { error: null, succeeded: code === 1 || /^(status_code_)?ok$/i.test(textOf(code) ?? "") };
  const causes = [
    status.message ?? status.description ?? status.Description ?? span.status_message,
    attributes.get("otel.status_description"),
    events.find(({ name }) => name === "exception")?.attributes.get("exception.message"),
    attributes.get("error.type"),
  ];
  const error = causes.map(textOf).find((cause) => cause !== null) ?? "The span's status is an error.";
  return { error, succeeded: false };
}

function identify(span: Fields): { trace: string | null; id: string | null; name: unknown } {
  const own = idsIn(span);
  const context = idsIn(fieldsOf(span.context ?? span.SpanContext ?? span.spanContext ?? span._spanContext));
  return {
    trace: own.trace ?? context.trace,
    id: own.span ?? context.span ?? idOf(span.id),
    name: span.name ?? span.Name ?? span.operationName,
  };
}

/** A log record has a span's ids too, but no name. */
export function isSpan(row: Fields): boolean {
  const { trace, id, name } = identify(row);
  if (typeof name !== "string" || trace === null || id === null) return false;
  return "attributes" in row || timesOf(row).end !== null;
}

export function bareSpan(span: Fields): BareSpan {
  const { trace, id, name } = identify(span);
  // A table of spans has a column for each attribute.
  const columns = "context.span_id" in span ? span : null;
  const attributes = attributesOf(span.attributes ?? span.Attributes ?? span.tags ?? columns);
  const kind = textOf(span.span_kind);
  if (kind !== null && /^(LLM|TOOL|AGENT|CHAIN|RETRIEVER|EMBEDDING)$/.test(kind))
    attributes.set("openinference.span.kind", kind);
  const events = itemsOf(span.events ?? span.span_events ?? span.Events ?? span.logs)
    .map(fieldsOf)
    .map((event) => {
      const held = attributesOf(event.attributes ?? event.Attributes ?? event.fields);
      return {
        name: textOf(event.name ?? event.event_name ?? event.Name ?? held.get("event")) ?? "",
        attributes: held,
      };
    });
  return {
    trace: trace ?? "",
    id: id ?? "",
    parent: parentOf(span),
    name: String(name),
    ...timesOf(span),
    ...statusOf(span, attributes, events),
    attributes,
    events,
    raw: span,
  };
}
