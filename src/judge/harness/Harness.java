package pounce;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedList;
import java.util.List;
import java.util.StringJoiner;

/** Calls a Java solution for the judge; run/harnessed.cpp describes the exchange. */
public final class Harness {
  private static final long STACK_BYTES = 256L << 20;
  private static final int MOST_FRAMES = 5;
  private static final PrintStream CHANNEL = System.out;

  private Harness() {}

  public static void main(String[] words) {
    PrintStream printing =
        new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.err)));
    System.setOut(printing);
    System.setErr(printing);
    Runnable work =
        () -> {
          try {
            serve(words[0].equals("afresh"), Path.of(words[1]), words[2]);
          } catch (Throwable error) {
            giveUp(error);
          }
        };
    new Thread(null, work, "solution", STACK_BYTES).start();
  }

  private static void send(String message) {
    System.out.flush();
    CHANNEL.print("\n@pounce " + message + "\n");
    CHANNEL.flush();
  }

  /** Prints the solution's own part of the stack trace, and exits. */
  private static void giveUp(Throwable error) {
    Throwable cause = error;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    System.err.println(cause);
    Arrays.stream(cause.getStackTrace())
        .filter(frame -> "solution.java".equals(frame.getFileName()))
        .limit(MOST_FRAMES)
        .forEach(frame -> System.err.println("    at " + frame));
    System.err.flush();
    Runtime.getRuntime().halt(1);
  }

  private static void serve(boolean afresh, Path calls, String name) throws Exception {
    Method method = load(name);
    if (method == null) {
      send("missing");
      return;
    }
    send(
        "ready method"
            + (method.getParameterTypes()[0].isArray() ? " takesArray" : "")
            + (method.getReturnType().isArray() ? " givesArray" : ""));
    for (String line : Files.readAllLines(calls)) {
      send("answer " + toJson(call(method, line.split("\t"))));
      if (afresh) {
        method = load(name);
      }
    }
  }

  /** Finds the method, in Solution if it is there. A new loader has new static fields. */
  private static Method load(String name) throws Exception {
    File folder = new File(".");
    ClassLoader loader =
        new URLClassLoader(
            new URL[] {folder.toURI().toURL()}, ClassLoader.getPlatformClassLoader());
    Method found = null;
    for (String file : folder.list((parent, entry) -> entry.endsWith(".class"))) {
      Class<?> type = Class.forName(file.replace(".class", ""), false, loader);
      for (Method method : type.getDeclaredMethods()) {
        boolean fits = method.getName().equals(name) && method.getParameterCount() > 0;
        if (fits && (found == null || rank(method) > rank(found))) {
          found = method;
        }
      }
    }
    if (found != null) {
      found.setAccessible(true);
    }
    return found;
  }

  /** A helper of the same name is seldom public, and takes more than the entry does. */
  private static int rank(Method method) {
    return (method.getDeclaringClass().getSimpleName().equals("Solution") ? 1000 : 0)
        + (Modifier.isPublic(method.getModifiers()) ? 100 : 0)
        - method.getParameterCount();
  }

  private static Object call(Method method, String[] fields) throws Exception {
    List<Object> arguments = new ArrayList<>();
    String[] strings = Arrays.copyOfRange(fields, 1, fields.length);
    arguments.add(convert(strings, method.getParameterTypes()[0]));
    for (String number : fields[0].split(" ")) {
      if (!number.isEmpty()) {
        arguments.add(Integer.valueOf(number));
      }
    }
    Object object = null;
    if (!Modifier.isStatic(method.getModifiers())) {
      Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
      constructor.setAccessible(true);
      object = constructor.newInstance();
    }
    return method.invoke(object, arguments.toArray());
  }

  private static Object convert(String[] strings, Class<?> type) {
    if (type == char[][].class) {
      return Arrays.stream(strings).map(String::toCharArray).toArray(char[][]::new);
    }
    if (type.isArray()) {
      return strings;
    }
    List<String> list = Arrays.asList(strings);
    return type.isAssignableFrom(ArrayList.class) ? new ArrayList<>(list) : new LinkedList<>(list);
  }

  private static String toJson(Object answer) {
    if (answer instanceof Collection<?> items) {
      return toJson(items.toArray());
    }
    if (answer instanceof Object[] items) {
      StringJoiner json = new StringJoiner(",", "[", "]");
      for (Object item : items) {
        json.add(toJson(item));
      }
      return json.toString();
    }
    if (answer == null || answer instanceof Boolean || answer instanceof Number) {
      return String.valueOf(answer);
    }
    StringBuilder json = new StringBuilder("\"");
    for (char letter : answer.toString().toCharArray()) {
      if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\') {
        json.append(letter);
      } else {
        json.append(String.format("\\u%04x", (int) letter));
      }
    }
    return json.append('"').toString();
  }
}
