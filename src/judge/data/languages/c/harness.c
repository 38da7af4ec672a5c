#include "harness.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { stackBytes = 256 << 20 };

/// The real standard output. Whatever the solution prints goes to standard error.
static FILE* channel;
static char** arguments;
static void (*answerCall)(struct PounceCall*);

/// It runs before the solution's own initialisers.
__attribute__((constructor(101))) static void redirectPrinting(void) {
  channel = fdopen(dup(STDOUT_FILENO), "w");
  dup2(STDERR_FILENO, STDOUT_FILENO);
}

static void beginMessage(const char* start) {
  fflush(stdout);
  fprintf(channel, "\n@pounce %s", start);
}

static void endMessage(void) {
  fputc('\n', channel);
  fflush(channel);
}

void pounceSend(const char* message) {
  beginMessage(message);
  endMessage();
}

void pounceSendList(const char* const* items, int count) {
  beginMessage("list");
  for (int i = 0; i < count; ++i) {
    fputc('\t', channel);
    for (const char* letter = items[i]; *letter != '\0'; ++letter) {
      fputc((unsigned char)*letter < ' ' ? '?' : *letter, channel);
    }
  }
  endMessage();
}

/// Each string gets a block of its own, so that AddressSanitizer sees a read past its end.
static void answerLine(char* line) {
  struct PounceCall call = {NULL, 0, {0, 0}};
  for (const char* tab = strchr(line, '\t'); tab != NULL; tab = strchr(tab + 1, '\t')) ++call.count;
  sscanf(strsep(&line, "\t"), "%d %d", &call.numbers[0], &call.numbers[1]);
  call.strings = malloc(call.count * sizeof *call.strings);
  for (int i = 0; i < call.count; ++i) call.strings[i] = strdup(strsep(&line, "\t\n"));
  // The solution may keep or free them, so they are left to it.
  answerCall(&call);
}

static void* answerCalls(void* unused) {
  FILE* calls = fopen(arguments[1], "r");
  int skipped = atoi(arguments[2]);
  char* line = NULL;
  size_t room = 0;
  while (getline(&line, &room, calls) > 0) {
    if (skipped-- <= 0) answerLine(line);
  }
  return unused;
}

void pounceServe(char** words, void (*answer)(struct PounceCall*)) {
  arguments = words;
  answerCall = answer;
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stackBytes);
  pthread_t thread;
  if (pthread_create(&thread, &attributes, answerCalls, NULL) == 0) {
    pthread_join(thread, NULL);
  } else {
    answerCalls(NULL);
  }
  _exit(0);
}
