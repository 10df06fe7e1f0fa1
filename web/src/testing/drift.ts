/** Compares a module's types with real values, in both directions. */
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const { Null, Undefined, Unknown, String: Text, Number: Numeric, BooleanLiteral } = ts.TypeFlags;

export class DeclaredTypes {
  #checker: ts.TypeChecker;
  #exports: ts.Symbol[];

  constructor(module: URL) {
    const file = fileURLToPath(module);
    const shell = fileURLToPath(new URL('../shell/*', import.meta.url));
    const program = ts.createProgram([file], {
      strict: true,
      lib: ['lib.es2023.d.ts'],
      types: [],
      module: ts.ModuleKind.ESNext,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      paths: { '$shell/*': [shell] },
    });
    this.#checker = program.getTypeChecker();
    const symbol = this.#checker.getSymbolAtLocation(program.getSourceFile(file)!)!;
    this.#exports = this.#checker.getExportsOfModule(symbol);
  }

  /** What the values have that their type lacks, and the keys that no value has. */
  drift(samples: Record<string, unknown[]>): string[] {
    const sent = new Set<ts.Symbol>();
    const declared = new Map<ts.Symbol, string>();
    const visited = new Set<ts.Type>();
    const faults = Object.entries(samples).flatMap(([name, values]) => {
      const symbol = this.#exports.find((each) => each.name === name)!;
      const type = this.#checker.getDeclaredTypeOfSymbol(symbol);
      this.#gatherKeys(type, name, declared, visited);
      return values.flatMap((value) => this.#faults(type, value, name, sent));
    });
    const unsent = [...declared].filter(([key]) => !sent.has(key));
    return [...new Set([...faults, ...unsent.map(([, path]) => `${path} is never sent`)])];
  }

  #elementOf(type: ts.Type): ts.Type | undefined {
    return this.#checker.isArrayType(type) ? type.getNumberIndexType() : undefined;
  }

  /** The type of keys that are not named. `unknown` lets anything by, so it does not count. */
  #entryOf(type: ts.Type): ts.Type | undefined {
    const entry = this.#checker.getIndexInfosOfType(type)[0]?.type;
    return entry && entry.flags & Unknown ? undefined : entry;
  }

  #gatherKeys(type: ts.Type, path: string, keys: Map<ts.Symbol, string>, visited: Set<ts.Type>) {
    if (visited.has(type)) return;
    visited.add(type);
    const enter = (inner: ts.Type, step = '') =>
      this.#gatherKeys(inner, path + step, keys, visited);
    if (type.isUnion()) type.types.forEach((member) => enter(member));
    if (!isObject(type)) return;
    const inner = this.#elementOf(type) ?? this.#entryOf(type);
    if (inner) enter(inner, '[]');
    for (const key of this.#elementOf(type) ? [] : type.getProperties()) {
      keys.set(key, `${path}.${key.name}`);
      enter(this.#checker.getTypeOfSymbol(key), `.${key.name}`);
    }
  }

  #faults(type: ts.Type, value: unknown, path: string, sent: Set<ts.Symbol>): string[] {
    const wrong = () => [`${path} cannot be ${sortOf(value)}`];
    if (type.isUnion()) {
      const members = type.types.filter((member) => this.#mayBe(member, value));
      return members.length ? this.#faults(members[0], value, path, sent) : wrong();
    }
    if (!this.#mayBe(type, value)) return wrong();
    if (Array.isArray(value))
      return value.flatMap((each) => this.#faults(this.#elementOf(type)!, each, `${path}[]`, sent));
    if (!isObject(type)) return [];
    const missing = type
      .getProperties()
      .filter((key) => !(key.flags & ts.SymbolFlags.Optional) && !(key.name in (value as object)));
    return [
      ...missing.map((key) => `${path}.${key.name} is missing`),
      ...Object.entries(value as object).flatMap(([name, each]) => {
        const key = type.getProperty(name);
        if (key) sent.add(key);
        const inner = key ? this.#checker.getTypeOfSymbol(key) : this.#entryOf(type);
        if (!inner) return [`${path}.${name} is not declared`];
        return this.#faults(inner, each, key ? `${path}.${name}` : `${path}[]`, sent);
      }),
    ];
  }

  /** Whether the value is of that sort. Objects are told apart by their tags. */
  #mayBe(type: ts.Type, value: unknown): boolean {
    if (type.isUnion()) return type.types.some((member) => this.#mayBe(member, value));
    if (type.isLiteral()) return type.value === value;
    if (type.flags & BooleanLiteral)
      return this.#checker.typeToString(type) === JSON.stringify(value);
    if (value === undefined) return Boolean(type.flags & Undefined);
    if (value === null) return Boolean(type.flags & Null);
    if (typeof value === 'string') return Boolean(type.flags & Text);
    if (typeof value === 'number') return Boolean(type.flags & Numeric);
    if (typeof value !== 'object' || !isObject(type)) return false;
    if (Array.isArray(value) || this.#elementOf(type))
      return Array.isArray(value) && Boolean(this.#elementOf(type));
    return TAGS.every((name) => {
      const tag = type.getProperty(name);
      const given = (value as Record<string, unknown>)[name];
      return !tag || this.#mayBe(this.#checker.getTypeOfSymbol(tag), given);
    });
  }
}

const TAGS = ['do', 'type', 'source'];

function sortOf(value: unknown): string {
  return JSON.stringify(value, TAGS).slice(0, 80);
}

function isObject(type: ts.Type): boolean {
  return Boolean(type.flags & ts.TypeFlags.Object) || type.isIntersection();
}
