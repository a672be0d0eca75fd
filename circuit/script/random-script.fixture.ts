// Random scripts, each with a plain evaluator of its own. It shares no code with the parser or the compiler.
import fc from 'fast-check';

const STOP = Symbol('stop');
const BREAK = Symbol('break');

const cut = (value, width) => BigInt.asUintN(width, value);
const bitsOf = (value) => value.toString(2).length;
const stop = () => {
  throw STOP;
};

function power(base, exponent) {
  let result = 1n;
  for (const digit of exponent.toString(2)) result = cut(result * result * (digit === '1' ? base : 1n), 64);
  return result;
}

/** Width and value. */
const OPERATORS = {
  '|': [Math.max, (a, b) => a | b],
  '&': [Math.max, (a, b) => a & b],
  '^': [Math.max, (a, b) => a ^ b],
  '+': [(a, b) => Math.max(a, b) + 1, (a, b) => a + b],
  '-': [Math.max, (a, b) => a - b],
  '*': [(a, b) => a + b, (a, b) => a * b],
  '/': [Math.max, (a, b) => (b ? a / b : stop())],
  '%': [(_, b) => b, (a, b) => (b ? a % b : stop())],
  '**': [(a, b) => a * (2 ** b - 1), power],
  '<<': [(a, b, by) => a + (by ?? 2 ** b - 1), (a, b) => (b > 63 ? 0n : a << b)],
  '>>': [(a, _, by) => Math.max(1, a - (by ?? 0)), (a, b) => (b > 63 ? 0n : a >> b)],
  '==': [() => 1, (a, b) => BigInt(a === b)],
  '!=': [() => 1, (a, b) => BigInt(a !== b)],
  '<': [() => 1, (a, b) => BigInt(a < b)],
  '>': [() => 1, (a, b) => BigInt(a > b)],
};

function scriptFrom(below: (limit: number) => number) {
  const pick = (items) => items[below(items.length)];
  const anyWidth = () => pick([1, 2, 3, 7, 8, 9, 16, 31, 32, 33, 63, 64]);
  const anyValue = (width) =>
    pick([0n, 1n, cut(-1n, width), ...Array(3).fill(cut(BigInt(below(2 ** 30)) * 0x9e3779b97f4a7c15n, width))]);
  const ports = (name) =>
    [0, 1, 2].map((n) => ({ name: name + n, width: anyWidth(), length: n === 2 ? 3 + below(2) : 0 }));
  const [inputs, outputs, registers] = [ports('i'), ports('o'), ports('r')];
  let localCount = 0;

  const resized = (operand, width) => ({
    ...operand,
    text: `(${operand.text})'${width}`,
    width,
    run: (state) => cut(operand.run(state), width),
  });

  /** Never a constant, since one that is out of range is an error in the text. */
  const moving = (scope, depth) => {
    const value = expression(scope, depth);
    return value.isConstant ? read(inputs[0], scope, 0) : value;
  };

  function place({ name, length }, scope, depth) {
    if (!length) return { text: name, key: () => name };
    const index = resized(moving(scope, depth - 1), below(8) ? 1 : 2);
    const key = (state) => (index.run(state) < length ? `${name} ${index.run(state)}` : stop());
    return { text: `${name}[${index.text}]`, key };
  }

  function read(variable, scope, depth) {
    const { text, key } = place(variable, scope, depth);
    return { text, width: variable.width, run: (state) => state[key(state)] ?? 0n };
  }

  function bits(whole, scope, depth) {
    const [width, marker] = [1 + below(Math.ceil(whole / 2)), pick(['', '<', '>'])];
    const fixed = BigInt(below(whole - width + 1));
    const offset = below(3)
      ? { text: fixed, run: () => fixed, isConstant: true }
      : resized(moving(scope, depth - 1), 1 + below(2));
    const shift = (state) => {
      const last = BigInt(whole - width);
      if (offset.run(state) > last) stop();
      return marker === '>' ? last - offset.run(state) : offset.run(state);
    };
    const [open, close] = pick(['{}', '[]']);
    return { text: `${open}${marker}${offset.text}, ${width}${close}`, width, shift, isConstant: offset.isConstant };
  }

  function expression(scope, depth) {
    const kind = depth <= 0 ? below(3) : below(14);
    if (kind === 0) {
      const value = anyValue(anyWidth());
      const text = pick([`${value}`, `0x${value.toString(16)}`, `${value.toString(2)}b`]);
      return { text, width: bitsOf(value), run: () => value, isConstant: true };
    }
    if (kind < 3)
      return read(pick([...inputs, ...registers, ...scope].filter(({ length }) => depth > 0 || !length)), scope, depth);
    const a = expression(scope, depth - 1);
    if (kind === 3) return resized(a, anyWidth());
    if (kind === 4) return { ...a, text: `!(${a.text})`, run: (state) => cut(~a.run(state), a.width) };
    if (kind === 5)
      return { ...a, text: `allOnes(${a.text})`, width: 1, run: (state) => BigInt(a.run(state) === cut(-1n, a.width)) };
    if (kind === 6) {
      const { text, width, shift, isConstant } = bits(a.width, scope, depth);
      const run = (state) => cut(a.run(state) >> shift(state), width);
      return { text: `(${a.text})${text}`, width, run, isConstant: a.isConstant && isConstant };
    }
    if (kind === 7) {
      const [condition, b] = [moving(scope, depth - 1), expression(scope, depth - 1)];
      const run = (state) => (condition.run(state) ? a : b).run(state);
      return { text: `(${condition.text} ? ${a.text} : ${b.text})`, width: Math.max(a.width, b.width), run };
    }
    const operator = pick(Object.keys(OPERATORS));
    let b = expression(scope, depth - 1);
    if ('/%'.includes(operator) && b.isConstant && b.run({}) === 0n) b = moving(scope, 0);
    const [widthOf, valueFrom] = OPERATORS[operator];
    const distance = b.isConstant && ['<<', '>>'].includes(operator) ? [Number(b.run({}))] : [];
    const width = Math.min(64, widthOf(a.width, b.width, ...distance));
    const run = (state) => cut(valueFrom(a.run(state), b.run(state)), width);
    return { text: `(${a.text} ${operator} ${b.text})`, width, run, isConstant: a.isConstant && b.isConstant };
  }

  function assignment(scope) {
    const variable = pick([...outputs, ...outputs, ...registers, ...scope.filter(({ isCounter }) => !isCounter)]);
    const [target, value] = [place(variable, scope, 2), expression(scope, 3)];
    const part = below(4) ? { text: '', width: variable.width, shift: () => 0n } : bits(variable.width, scope, 2);
    const run = (state) => {
      const [key, shift] = [target.key(state), part.shift(state)];
      state[key] =
        ((state[key] ?? 0n) & ~(cut(-1n, part.width) << shift)) | (cut(value.run(state), part.width) << shift);
    };
    return { text: `${target.text}${part.text} '= ${value.text}`, run };
  }

  function statement(scope, depth) {
    const kind = below(depth > 0 ? 12 : 7);
    if (kind < 6) return assignment(scope);
    if (kind === 6) return below(3) ? assignment(scope) : { text: 'break', run: () => BREAK };
    const name = `$v${localCount++}`;
    const value = moving(scope, 2);
    if (kind === 7) {
      scope.push({ name, width: value.width });
      return {
        text: `local ${name} = ${value.text}`,
        run: (state) => void Object.assign(state, { [name]: value.run(state) }),
      };
    }
    if (kind < 10) {
      const [second, a, b, c] = [expression(scope, 1), ...[0, 1, 2].map(() => body(scope, depth - 1))];
      const run = (state) => (value.run(state) ? a : second.run(state) ? b : c).run(state);
      return { text: `if ${value.text}\n${a.text}else if ${second.text}\n${b.text}else\n${c.text}end`, run };
    }
    const [from, to] = [BigInt(below(2)), resized(value, 3)];
    const inner = body([...scope, { name, width: 3, isCounter: true }], depth - 1);
    const run = (state) => {
      const limit = to.run(state);
      for (state[name] = from; state[name] < limit; state[name]++) if (inner.run(state) === BREAK) return;
    };
    const limit = `local ${name}_to = ${to.text}; local ${name}'3 = ${from}`;
    const asWhile = `${limit}\nwhile ${name} < ${name}_to\n${inner.text}${name} '= ${name} + 1\nend`;
    return { text: kind === 10 ? `for ${name} from ${from} to ${to.text}\n${inner.text}end` : asWhile, run };
  }

  function body(outer, depth) {
    const scope = [...outer];
    const statements = Array.from({ length: 1 + below(3) }, () => statement(scope, depth));
    const run = (state) => (statements.some((each) => each.run(state) === BREAK) ? BREAK : undefined);
    return { text: statements.map(({ text }) => `${text}\n`).join(''), run };
  }

  const [startup, always, sometimes, condition] = [body([], 0), body([], 2), body([], 1), expression([], 1)];
  const declared = (keyword, variables) =>
    variables.map(({ name, width, length }) => `${keyword}'${width} ${name}${length ? `[${length}]` : ''}\n`).join('');
  const cells = (variables) =>
    variables.flatMap(({ name, width, length }) =>
      Array.from({ length: length || 1 }, (_, element) => ({ key: length ? `${name} ${element}` : name, width })),
    );
  const pegs = (variables, state) =>
    cells(variables)
      .map(({ key, width }) => [...(state[key] ?? 0n).toString(2).padStart(width, '0')].reverse().join(''))
      .join('');

  const state = {};
  const rows = Array.from({ length: 6 }, () =>
    Object.fromEntries(cells(inputs).map(({ key, width }) => [key, anyValue(width)])),
  );
  /** Up to the update that stops the part. */
  const expected = [];
  try {
    for (const row of rows) {
      Object.assign(state, row);
      if (expected.length === 0) startup.run(state);
      always.run(state);
      if (condition.run(state)) sometimes.run(state);
      expected.push(pegs(outputs, state));
    }
  } catch (error) {
    if (error !== STOP) throw error;
  }
  const declarations = declared('input', inputs) + declared('output', outputs) + declared('reg', registers);
  const source = `${declarations}startup\n${startup.text}end\nwhen *\n${always.text}end\nwhen ${condition.text}\n${sometimes.text}end`;
  return { source, rows: rows.map((row) => pegs(inputs, row)), expected };
}

export const randomScript = fc
  .noBias(fc.infiniteStream(fc.nat()))
  .map((numbers) => scriptFrom((limit) => numbers.next().value % limit));
