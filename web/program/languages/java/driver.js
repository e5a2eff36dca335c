import { MAX_DEPTH } from "../../driver.js";

// The members of the class that the student's classes are put inside, where nothing is private.
export const DRIVER = String.raw`
static class Tromino__ {
  static final class Stop extends Error {
    Stop(String why) { super(why, null, false, false); }
  }
  static int deepest, extent, stride, detail, line, depth, calls, steps, events;
  static int[] slots = new int[64], on = new int[SITES], open = new int[${MAX_DEPTH + 1}], lines = new int[${MAX_DEPTH + 1}];
  static Object empty;
  static Object[][] cells;
  static final StringBuilder out = new StringBuilder();

  static StringBuilder event(String kind) { return out.append('\036').append(kind); }
  static void flush() { System.out.print(out); System.out.flush(); out.setLength(0); }
  static void count() { if (--events < 0) throw new Stop("endless"); }
  static boolean at(int number) {
    line = number;
    if (--steps < 0) throw new Stop("endless");
    return true;
  }
  static void prints(int number) { event("l ").append(line = number).append('\n'); count(); flush(); }
  static void enter(Object... values) {
    if (depth >= deepest) throw new Stop("too-deep");
    open[++depth] = ++calls;
    lines[depth] = line;
    if (detail > 0) {
      event("c ").append(line);
      for (Object value : values) out.append(' ').append(number(value));
      out.append('\n');
    }
    count();
  }
  static void leave() {
    if (detail > 0) event("r ").append(line).append('\n');
    line = lines[depth--];
  }
  static long number(Object value) {
    if (value instanceof Boolean) return (Boolean)value ? 1 : 0;
    return value instanceof Character ? (Character)value : ((Number)value).longValue();
  }
  static int place(long row, long col, int isFlat) {
    long at = isFlat > 0 ? row : row * stride + col;
    return row < 0 || col < 0 || col >= extent || at >= extent * stride ? -1 : (int)at;
  }
  static Object get(int grid, long row, long col, int isFlat) {
    int at = place(row, col, isFlat);
    return at < 0 ? empty : cells[grid][at];
  }
  static <T> T put(int grid, long row, long col, int isFlat, T label) {
    event("w ").append(line).append(' ').append(open[depth]).append(' ').append(grid).append(' ');
    out.append(row).append(' ').append(col).append(' ').append(String.valueOf(label).replace(' ', '_')).append('\n');
    count();
    int at = place(row, col, isFlat);
    if (at >= 0) cells[grid][at] = label;
    return label;
  }
  static void print(Object value) {
    if (value instanceof Number || value instanceof Character) out.append(' ').append(number(value));
    else if (value instanceof String) out.append(' ').append(((String)value).replace('\n', ' '));
    else if (value instanceof Enum) out.append(' ').append(((Enum<?>)value).ordinal());
    else if (value instanceof Iterable) for (Object part : (Iterable<?>)value) print(part);
    else if (value instanceof Object[]) for (Object part : (Object[])value) print(part);
    else if (value instanceof int[]) for (int part : (int[])value) print(part);
    else for (Object part : partsOf(value)) print(part);
  }
  static <T> T add(int list, T value) {
    event("a ").append(line).append(' ').append(list);
    print(value);
    out.append('\n');
    count();
    return value;
  }
  static java.io.StreamTokenizer in;
  static int read() throws java.io.IOException {
    return in.nextToken() == java.io.StreamTokenizer.TT_EOF ? 0 : (int)in.nval;
  }
  static void run() throws java.io.IOException {
    in = new java.io.StreamTokenizer(new java.io.BufferedReader(new java.io.InputStreamReader(System.in)));
    while ((deepest = read()) > 0) {
      extent = read();
      stride = read();
      empty = marks()[read()];
      Object mark = marks()[read()];
      int hole = read() * stride + read();
      detail = read();
      steps = read();
      events = read();
      java.util.Arrays.fill(on, 0);
      for (int count = read(); count > 0; count--) on[read()] = read();
      for (int count = read(), i = 0; i < count; i++) slots[i] = read();
      cells = new Object[GRIDS][extent * stride];
      for (Object[] grid : cells) {
        java.util.Arrays.fill(grid, empty);
        grid[hole] = mark;
      }
      depth = calls = line = 0;
      try {
        start();
        event("e 0 returned");
      } catch (Stop stop) {
        event("e ").append(line).append(' ').append(stop.getMessage());
      } catch (Throwable error) {
        event("e ").append(line).append(" crash ").append(String.valueOf(error).replace('\n', ' '));
      }
      out.append('\n');
      flush();
    }
  }
}
`;

/** A whole program that reads its switches first. A change that loops for ever ends it. @param {string} text @param {number} last */
export const withSwitches = (text, last) => `${text}
class Tromino__Switches {
  static int steps;
  static final int[] on = new int[${last + 1}];
  static {
    String line = "";
    try {
      for (int sign; (sign = System.in.read()) > 10;) line += (char)sign;
    } catch (java.io.IOException error) {}
    String[] numbers = line.split(" ");
    for (int i = 1; i < numbers.length; i += 2) on[Integer.parseInt(numbers[i - 1])] = Integer.parseInt(numbers[i]);
  }
  static int at(int site) {
    if (++steps > 4000000 >> on[${last}]) throw new Error();
    return on[site];
  }
}`;
