package pounce;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedList;
import java.util.List;
import java.util.stream.Stream;

/** Calls a Java or Kotlin solution for the judge; run/harnessed.cpp describes the exchange. */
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
            Path file = Path.of(words[0]);
            List<String> calls = Files.readAllLines(file);
            int skipped = Integer.parseInt(words[1]);
            serve(classNames(file.getParent()), calls.subList(skipped, calls.size()), words[2]);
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
        .filter(frame -> frame.getModuleName() == null)
        .filter(frame -> !frame.getClassName().matches("(kotlin|pounce|javafx)\\..*"))
        .limit(MOST_FRAMES)
        .forEach(frame -> System.err.println("    at " + frame));
    System.err.flush();
    Runtime.getRuntime().halt(1);
  }

  private static void serve(List<String> classNames, List<String> calls, String name)
      throws Exception {
    Method method = find(classNames, name);
    if (method == null) {
      send("missing");
      return;
    }
    send(
        "ready method"
            + (method.getParameterTypes()[0].isArray() ? " takesArray" : "")
            + (method.getReturnType().isArray() ? " givesArray" : ""));
    for (String line : calls) {
      send(messageOf(call(method, line.split("\t"))));
    }
  }

  /** The solution's own classes. Kotlin's are in a jar. */
  private static List<String> classNames(Path folder) throws Exception {
    Path jar = folder.resolve("solution.jar");
    Path root =
        Files.exists(jar) ? FileSystems.newFileSystem(jar).getPath("/") : folder.resolve("classes");
    try (Stream<Path> files = Files.walk(root)) {
      return files
          .map(file -> root.relativize(file).toString())
          .filter(file -> file.endsWith(".class"))
          .filter(file -> !file.matches("(kotlin|javafx|META-INF)/.*|module-info.class"))
          .map(file -> file.substring(0, file.length() - ".class".length()).replace('/', '.'))
          .sorted()
          .toList();
    }
  }

  /** Finds the method, in Solution if it is there. */
  private static Method find(List<String> classNames, String name) throws Exception {
    ClassLoader loader = Harness.class.getClassLoader();
    Method found = null;
    for (String className : classNames) {
      for (Method method : Class.forName(className, false, loader).getDeclaredMethods()) {
        boolean fits = method.getName().equals(name) && method.getParameterCount() > 0;
        fits &= !Modifier.isAbstract(method.getModifiers());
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
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    return method.invoke(isStatic ? null : create(method.getDeclaringClass()), arguments.toArray());
  }

  /** An inner class needs an object of the class round it. */
  private static Object create(Class<?> type) throws Exception {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Class<?> outer = type.getEnclosingClass();
    Constructor<?> constructor =
        isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return isInner ? constructor.newInstance(create(outer)) : constructor.newInstance();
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

  private static String messageOf(Object answer) {
    if (answer instanceof Boolean) {
      return answer.toString();
    }
    Object listed = answer instanceof Collection<?> items ? items.toArray() : answer;
    if (!(listed instanceof Object[] items)) {
      return "other " + masked(answer);
    }
    StringBuilder message = new StringBuilder("list");
    for (Object item : items) {
      if (item == null || item instanceof Number || item instanceof Boolean) {
        return "other " + masked(Arrays.toString(items));
      }
      message.append('\t').append(masked(item));
    }
    return message.toString();
  }

  private static String masked(Object value) {
    char[] letters = String.valueOf(value).toCharArray();
    for (int i = 0; i < letters.length; i++) {
      letters[i] = letters[i] < ' ' ? '?' : letters[i];
    }
    return new String(letters);
  }
}
