// Calls a C# solution for the judge; run/harnessed.cpp describes the exchange. It keeps to C# 7,
// which is all that Mono compiles.
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Threading;

namespace Pounce
{
    internal static class Harness
    {
        private const int StackBytes = 256 << 20;
        private const int MostFrames = 5;
        private static readonly TextWriter Channel = new StreamWriter(Console.OpenStandardOutput());

        private static void Main(string[] words)
        {
            Console.SetOut(Console.Error);
            var worker = new Thread(() => ServeOrGiveUp(words), StackBytes);
            worker.Start();
            worker.Join();
        }

        private static void ServeOrGiveUp(string[] words)
        {
            try
            {
                Serve(File.ReadLines(words[0]).Skip(int.Parse(words[1])), words[2]);
            }
            catch (Exception error)
            {
                Exception cause = error.GetBaseException();
                Console.Error.WriteLine(cause.GetType() + ": " + cause.Message);
                IEnumerable<string> frames = (cause.StackTrace ?? "").Split('\n');
                foreach (string frame in frames.Where(IsOwnFrame).Take(MostFrames))
                {
                    Console.Error.WriteLine(frame);
                }
                Environment.Exit(1);
            }
        }

        // Mono names no files.
        private static bool IsOwnFrame(string frame)
        {
            return frame.Contains("pounce-files") || frame.Contains("Solution");
        }

        private static void Send(string message)
        {
            Channel.Write("\n@pounce " + message + "\n");
            Channel.Flush();
        }

        private static void Serve(IEnumerable<string> calls, string name)
        {
            MethodInfo method = Find(typeof(Harness).Assembly, name);
            if (method == null)
            {
                Send("missing");
                return;
            }
            Send("ready method" + (method.GetParameters()[0].ParameterType.IsArray ? " takesArray" : ""));
            foreach (string line in calls)
            {
                Send(MessageOf(Call(method, line.Split('\t'))));
            }
        }

        // A helper of the same name is seldom public, and takes more than the entry does.
        private static MethodInfo Find(Assembly assembly, string name)
        {
            const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic |
                BindingFlags.Instance | BindingFlags.Static;
            return assembly.GetTypes()
                .SelectMany(type => type.GetMethods(Any))
                .Where(method => string.Equals(method.Name, name, StringComparison.OrdinalIgnoreCase))
                .Where(method => method.GetParameters().Length > 0 && !method.IsAbstract)
                .OrderBy(method => method.DeclaringType.Name != "Solution")
                .ThenBy(method => !method.IsPublic)
                .ThenBy(method => method.GetParameters().Length)
                .FirstOrDefault();
        }

        private static object Call(MethodInfo method, string[] fields)
        {
            bool takesArray = method.GetParameters()[0].ParameterType.IsArray;
            var arguments = new List<object>
            {
                takesArray ? (object)fields.Skip(1).ToArray() : fields.Skip(1).ToList(),
            };
            foreach (string number in fields[0].Split(' ').Skip(1)) arguments.Add(int.Parse(number));
            object target = method.IsStatic ? null : Activator.CreateInstance(method.DeclaringType, true);
            return method.Invoke(target, arguments.ToArray());
        }

        private static string MessageOf(object answer)
        {
            if (answer is bool yes) return yes ? "true" : "false";
            if (answer is IEnumerable items && items.Cast<object>().All(item => item is string))
            {
                return "list" + string.Concat(items.Cast<string>().Select(item => "\t" + Masked(item)));
            }
            return "other " + Masked(answer?.ToString() ?? "null");
        }

        private static string Masked(string text)
        {
            return string.Concat(text.Select(letter => letter < ' ' ? '?' : letter));
        }
    }
}
