// Runs the compiler, the resource compiler and the linker, each only if its stamp is out of date.
#include "builder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RESOURCES "build/resources.o"

typedef struct {
    Lines command; // Without its -o.
    Lines inputs;  // With what they use.
    const char *product;
    uint64_t fingerprint; // Of the compiler, the command and the inputs.
    Process process;
} Job;

static uint64_t compiler_identity;
static const char *first_error;

static void report(const char *message) {
    fprintf(stderr, "build: %s\n", message);
    first_error = first_error ? first_error : message;
}

// All that it prints goes to the log.
static Process start_logged(Lines command, const char *log) {
    make_folder(folder_of(log));
    FILE *file = open_file(log, "wb");
    if (!file) {
        fail("cannot write %s. Is the folder read-only, or the disk full?", log);
    }
    Process process = process_start(command, (Streams){NULL, file, file});
    fclose(file);
    if (!process) {
        remove_file(log);
    }
    return process;
}

static const char *take_log(const char *log) {
    const char *text = read_file(log).bytes;
    remove_file(log);
    return text ? text : "";
}

static const char *ask(const char *compiler, const char *question) {
    const char *log = scratch_name(OBJECTS "answer");
    Process process = start_logged(LIST(compiler, question), log);
    if (!process) {
        fail("cannot start %s: %s", compiler, process_get_start_error());
    }
    process_finish(process);
    return take_log(log);
}

static void meet_compiler(const char *compiler) {
    // WinLibs and MSYS2 link a default-manifest.o into every exe. It spoils the exe's own manifest,
    // and gcc fails to quote its path. With -B gcc finds this one first, and links none.
    if (!exists(OBJECTS "default-manifest.o")) {
        write_file(OBJECTS "default-manifest.o", bytes_of("/* No manifest. */\n"));
    }
    const char *about = ask(compiler, "-v");
    compiler_identity = hash_text(1, about);
    if (strstr(about, "mingw32")) {
        const char *target = ask(compiler, "-dumpmachine");
        if (starts_with(target, "mingw32") || (target[0] == 'i' && strstr(target, "86-"))) {
            fail("%s makes 32-bit programs, and this needs a 64-bit compiler. Install one "
                 "with\n    winget install BrechtSanders.WinLibs.POSIX.UCRT\n"
                 "and take the old one off your PATH.",
                 compiler);
        }
    }
}

static uint64_t hash_words(uint64_t hash, Lines words) {
    for (int i = 0; i < words.count; i++) {
        hash = hash_text(hash, words.at[i].text);
    }
    return hash;
}

static uint64_t fingerprint(const Job *job) {
    uint64_t hash = hash_words(hash_words(compiler_identity, job->command), job->inputs);
    for (int i = 0; i < job->inputs.count; i++) {
        hash = hash_bytes(hash, &file_at(job->inputs.at[i].text)->hash, sizeof hash);
    }
    return hash;
}

// A name in OBJECTS that a person can trace, and that nothing else has.
static char *name_for(const char *path, uint64_t hash, const char *suffix) {
    return format(OBJECTS "%s-%s%s", name_of(path), hex(hash_text(hash, path)), suffix);
}

static char *stamp_path(const Job *job) {
    return name_for(job->product, 1, ".stamp");
}

// It covers the product too, which something else may have deleted or overwritten.
static char *stamp(const Job *job, const char *product) {
    Bytes content = read_file(product);
    uint64_t hash = hash_bytes(job->fingerprint, content.bytes, content.size);
    free((void *)content.bytes);
    return hex(hash);
}

static const char *log_path(const Job *job) {
    return scratch_name(name_for(job->product, 1, ".log"));
}

static void start_if_stale(Job *job) {
    const char *old_stamp = read_file(stamp_path(job)).bytes;
    if (old_stamp && equal(old_stamp, stamp(job, job->product))) {
        return;
    }
    if (getenv("BUILD_VERBOSE")) {
        fprintf(stderr, "%s-o %s\n", joined(job->command, " "), job->product);
    }
    // Under another name, so that nobody ever sees half of it.
    Lines command = plus(job->command, LIST("-o", scratch_name(job->product)));
    make_folder(folder_of(job->product));
    job->process = start_logged(command, log_path(job));
    if (!job->process) {
        report(format("cannot start %s: %s", command.at[0].text, process_get_start_error()));
    }
}

static const char *error_in(const char *log) {
    Lines lines = lines_of(log);
    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.at[i].text;
        if (strstr(line, "rror:") || strstr(line, "undefined") || strstr(line, "multiple def")) {
            return line;
        }
    }
    return "the compiler failed";
}

static void finish(Job *job) {
    int status = process_finish(job->process);
    job->process = 0;
    const char *scratch = scratch_name(job->product);
    const char *log = take_log(log_path(job));
    fputs(log, stderr);
    if (status != 0) {
        first_error = first_error ? first_error : error_in(log);
        remove_file(scratch);
        return;
    }
    const char *new_stamp = stamp(job, scratch);
    if (!replace_file(scratch, job->product)) {
        report(format(CANNOT_REPLACE "%s. Is it still running?", job->product));
        remove_file(scratch);
    } else if (files_are_untouched(job->inputs)) { // Or who knows which version was compiled.
        write_file(stamp_path(job), bytes_of(new_stamp));
    }
}

// One to a core. After an error no more are started, or a bad header would be reported by each.
static void run(Job *jobs, int count) {
    for (int next = 0, running = 0; running > 0 || (next < count && !first_error);) {
        if (next < count && !first_error && running < core_count()) {
            start_if_stale(&jobs[next]);
            running += jobs[next++].process != 0;
            continue;
        }
        sleep_milliseconds(1);
        for (int i = 0; i < next; i++) {
            if (jobs[i].process && process_has_ended(jobs[i].process)) {
                running--;
                finish(&jobs[i]);
            }
        }
    }
}

static Job compile_job(const Plan *plan, const char *source) {
    Lines given = LIST(source);
    for (int i = 1; i < plan->compile_flags.count; i++) {
        if (equal(plan->compile_flags.at[i - 1].text, "-include")) {
            add(&given, plan->compile_flags.at[i].text);
        }
    }
    Job job = {.inputs = files_used_by(given, plan->include_folders)};
    job.command = plus(plus(LIST(plan->compiler), plan->compile_flags), LIST("-c", source));
    job.product = name_for(source, hash_words(1, job.command), ".o");
    return job;
}

// From the .rc file in data/. Of several, the one that is named after the exe.
static Job resource_job(const Plan *plan) {
    const char *exe = name_of(plan->output);
    const char *script = format("data/%.*s.rc", (int)strcspn(exe, "."), exe);
    Lines names = names_in("data");
    for (int i = 0; i < names.count && !exists(script); i++) {
        script = ends_with(names.at[i].text, ".rc") ? format("data/%s", names.at[i].text) : script;
    }
    if (!exists(script)) {
        report(RESOURCES " is listed, but there is no .rc file in data/ to make it from");
    }
    // The windres that belongs to x86_64-w64-mingw32-gcc is x86_64-w64-mingw32-windres.
    const char *name = name_of(plan->compiler);
    const char *end = strstr(name, "gcc") ? strstr(name, "gcc") : strstr(name, "clang");
    const char *windres =
        format("%.*swindres", end ? (int)(end - plan->compiler) : 0, plan->compiler);
    return (Job){LIST(windres, script, "-Ocoff"), files_used_by(LIST(script), (Lines){0}),
                 RESOURCES};
}

const char *make(const Plan *plan) {
    first_error = NULL;
    if (plan->error) {
        report(plan->error);
        return first_error;
    }
    if (!compiler_identity) {
        meet_compiler(plan->compiler);
    }
    Job *jobs = allocate((size_t)plan->words.count * sizeof *jobs);
    int count = 0;
    Job link = {.command = LIST(plan->compiler, "-B" OBJECTS), .product = plan->output};
    Lines compiled = {0};
    for (int i = 0; i < plan->words.count; i++) {
        const char *word = plan->words.at[i].text;
        if (has(plan->sources, word) || equal(word, RESOURCES)) {
            jobs[count] = equal(word, RESOURCES) ? resource_job(plan) : compile_job(plan, word);
            jobs[count].fingerprint = fingerprint(&jobs[count]);
            add_all(&compiled, jobs[count].inputs);
            word = jobs[count++].product;
        } else if (has(plan->other_files, word)) {
            add(&link.inputs, word);
        }
        add(&link.command, word);
    }
    add_all(&link.inputs, files_used_by(compiled, (Lines){0})); // Each of them once.
    link.fingerprint = fingerprint(&link);
    run(jobs, count);
    run(&link, 1);
    return first_error;
}
