/** The game's first announcement showed a script that does this. */
export const ANNOUNCEMENT_SAMPLE = `# Numbers are binary, unless a ' follows. Index 0 is the leftmost digit.
when in = 1010
    out[0] = 1
    out[2] = 0
    out[1] = in[2]
    out = 1010
    out = 14'
end
`;

export const EXAMPLE_SCRIPTS = {
  counter: `// Counts each time that the clock rises.
input clock
input reset
output'4 count

reg'4 value
reg'1 was_high

when clock & !was_high
    value '= value + 1
end

when reset
    value = 0
end

assign was_high = clock
assign count = value

@test "Counts rises, not updates" (
    clock(1) => count(1),
    +3,
    clock(0) => count(1),
    clock(1) => count(2),
)

@test "Resets" (
    clock(1) => count(1),
    reset(1) => count(0),
)
`,
  decimal: `// Turns a byte into three decimal digits, the units first.
input'8 binary
output'4 digits[3]

when *
    local $rest = binary
    for $place to 3
        digits[$place] = $rest % 10
        $rest = $rest / 10
    end
    local $shown = binary
    @print "$shown is $shown:b in binary"
end

@test "Splits a number" (
    binary(209) => digits(9, 0, 2),
    binary(7) => digits(7, 0, 0),
)
`,
  adder: `// Square brackets pick bits: [offset] or [offset, length].
input'4 a
input'4 b
input carry_in
output'4 sum
output carry_out

when *
    local $total = a + b + carry_in
    sum = $total[0, 4]
    carry_out = $total[4]
end
`,
  lock: `${ANNOUNCEMENT_SAMPLE}
when (in[0], in[1]) = 01
    out = 0000
end
`,
};
