// The container format of saved structs: a header, and then the struct's bytes.
#include "kit/saves.h"
#include "kit/hash.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

static const char MAGIC[8] = {'H', 'A', 'N', 'D', 'S', 'A', 'V', 'E'};

typedef struct {
    char magic[8];
    uint64_t checksum; // Of everything after it.
    uint32_t version, size;
    char data[];
} SaveFile;

static uint64_t compute_checksum(const SaveFile *file) {
    return hash_bytes(&file->version, sizeof *file - offsetof(SaveFile, version) + file->size);
}

// Returns the error, or nullptr.
static const char *validate(const SaveFile *file, size_t size) {
    if (size == 0) {
        return "the file is empty";
    }
    if (memcmp(file->magic, MAGIC, size < sizeof MAGIC ? size : sizeof MAGIC) != 0) {
        return "not a saved file of this game";
    }
    if (size < sizeof *file || size - sizeof *file < file->size) {
        return "the file is cut off";
    }
    bool is_intact = size - sizeof *file == file->size && file->checksum == compute_checksum(file);
    return is_intact ? nullptr : "the file is damaged";
}

SaveStatus transaction_reject_save(Transaction *transaction, const char *name, const char *cause) {
    return transaction_quarantine(transaction, name, cause) ? SAVE_ABSENT : SAVE_UNAVAILABLE;
}

static SaveStatus check_container(Transaction *transaction, Save save, FileContents contents) {
    const SaveFile *file = contents.bytes;
    FileResult result = contents.result;
    if (result == FILE_MISSING) {
        return SAVE_ABSENT;
    }
    if (result != FILE_OK && result != FILE_TOO_LARGE) {
        transaction_report(transaction, "%s is left alone: %s.", save.name,
                           file_get_error_text(result));
        return SAVE_UNAVAILABLE;
    }
    const char *error = result == FILE_OK ? validate(file, contents.size) : "it is over 4 MB";
    if (error) {
        return transaction_reject_save(transaction, save.name, error);
    }
    if (file->version > save.version) {
        transaction_report(transaction,
                           "%s is left alone: it was made by a newer version of the game.",
                           save.name);
        return SAVE_UNAVAILABLE;
    }
    return SAVE_LOADED;
}

SaveStatus transaction_read_save(Transaction *transaction, Save *save) {
    FileContents contents = transaction_read(transaction, save->name, MAX_SAVE_SIZE);
    SaveStatus status = check_container(transaction, *save, contents);
    SaveFile *file = contents.bytes;
    if (status == SAVE_LOADED && file->size > save->size) {
        status = transaction_reject_save(transaction, save->name, "it holds more than it should");
    } else if (status == SAVE_LOADED) {
        save->size = file->size;
        memcpy(save->data, file->data, save->size);
    }
    free(file);
    return status;
}

bool transaction_write_save(Transaction *transaction, Save save) {
    assert(sizeof(SaveFile) + save.size <= MAX_SAVE_SIZE);
    FileContents old_contents = transaction_read(transaction, save.name, MAX_SAVE_SIZE);
    SaveStatus status = check_container(transaction, save, old_contents);
    free(old_contents.bytes);
    if (status == SAVE_UNAVAILABLE) {
        return false;
    }
    SaveFile *file = storage_allocate(sizeof *file + save.size);
    memcpy(file->magic, MAGIC, sizeof MAGIC);
    memcpy(file->data, save.data, save.size);
    file->version = save.version;
    file->size = (uint32_t)save.size;
    file->checksum = compute_checksum(file);
    bool is_saved = transaction_write(transaction, save.name, file, sizeof *file + save.size);
    free(file);
    return is_saved;
}

size_t save_read(Platform *platform, Notice *notice, Save save) {
    if (platform->storage) {
        storage_flush(platform, notice); // So that it reads what save_write has queued.
    }
    Transaction transaction = transaction_begin(platform, notice);
    transaction_clean_up(&transaction, save.name);
    SaveStatus status = transaction_read_save(&transaction, &save);
    transaction_end(&transaction);
    return status == SAVE_LOADED ? save.size : 0;
}

typedef struct {
    FileName name;
    Save save;
    char data[];
} SaveCopy;

static bool write_copy(Transaction *transaction, void *data) {
    return transaction_write_save(transaction, ((SaveCopy *)data)->save);
}

bool save_write(Platform *platform, Notice *notice, Save save) {
    if (sizeof(SaveFile) + save.size > MAX_SAVE_SIZE) {
        notify(notice, "%s was not saved: it is over 4 MB.", save.name);
        return false;
    }
    if (!platform->storage) { // A game without the runtime has no queue, and writes at once.
        Transaction transaction = transaction_begin(platform, notice);
        bool is_saved = !platform->data_directory[0] || transaction_write_save(&transaction, save);
        transaction_end(&transaction);
        return is_saved;
    }
    SaveCopy *copy = storage_allocate(sizeof *copy + save.size);
    snprintf(copy->name.text, sizeof copy->name.text, "%s", save.name);
    memcpy(copy->data, save.data, save.size);
    copy->save = (Save){copy->name.text, save.version, copy->data, save.size};
    storage_submit(platform, STORAGE_REPLACE, save.name, write_copy, copy);
    return true;
}
