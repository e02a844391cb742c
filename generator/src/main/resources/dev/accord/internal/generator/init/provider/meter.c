/* A provider of the meter API. Each check names the rule that asks for it. */

#include <stdbool.h>
#include <stdlib.h>

#include <meter.h>

struct meter_session {
    uint64_t caps;
    size_t counters;
};

struct meter_counter {
    struct meter_session *session;
    bool running;
    uint64_t sum;
};

int meter_open(struct meter_config *config, struct meter_session **session)
{
    *session = malloc(sizeof(**session));
    if (*session)
        **session = (struct meter_session){.caps = config->caps};
    return *session ? METER_OK : -METER_ENOMEM;
}

int meter_close(struct meter_session *session)
{
    if (session->counters > 0) return -METER_EBUSY; /* meter.close.busy */
    free(session);
    return METER_OK;
}

int meter_create(struct meter_session *session, struct meter_counter **counter)
{
    *counter = malloc(sizeof(**counter));
    if (*counter) {
        **counter = (struct meter_counter){.session = session};
        session->counters++;
    }
    return *counter ? METER_OK : -METER_ENOMEM;
}

int meter_start(struct meter_counter *counter)
{
    if (counter->running) return -METER_ESTATE; /* meter.start.counter_running */
    counter->running = true;
    return METER_OK;
}

int meter_add(struct meter_counter *counter, uint32_t amount)
{
    if (!counter->running) return -METER_ESTATE; /* meter.add.idle */
    if (amount > METER_MAX_STEP) return -METER_EINVAL; /* meter.add.limit */
    counter->sum += amount;
    return METER_OK;
}

int meter_read(struct meter_counter *counter, uint64_t *sum)
{
    *sum = counter->sum;
    return METER_OK;
}

int meter_reset(struct meter_counter *counter)
{
    if (!(counter->session->caps & METER_RESET)) return -METER_EPERM; /* meter.reset.needs_reset */
    counter->sum = 0;
    return METER_OK;
}

int meter_destroy(struct meter_counter *counter)
{
    counter->session->counters--;
    free(counter);
    return METER_OK;
}
