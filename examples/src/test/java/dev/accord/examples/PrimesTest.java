package dev.accord.examples;

import static dev.accord.examples.Programs.java;
import static dev.accord.examples.Programs.launched;
import static dev.accord.examples.Programs.output;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.accord.providers.Providers;
import dev.accord.reference.Reference;
import dev.accord.rma.RmaApi;
import dev.accord.rma.RmaException;
import dev.accord.rma.ThreadLevel;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class PrimesTest {

    /** Rank 1 ends with no word to the launcher, which then leaves rank 0 running. */
    static final class Desertion {
        private Desertion() {}

        public static void main(String[] args) throws IOException {
            RmaApi mpi = Providers.rma("reference", Reference.device("jvm"));
            mpi.initThread(null, null, ThreadLevel.THREAD_SINGLE);
            if (mpi.commWorld().commRank() == 1) {
                System.exit(0);
            }
            try {
                mpi.commWorld().barrier();
            } catch (RmaException e) {
                System.out.println(e.error());
            }
        }
    }

    @Test
    void runsInThreads() throws Exception {
        assertThat(output(java(Primes.class, "3"))).isEqualTo("3 ranks found 9592 primes below 100000\n");
    }

    @Test
    void runsOnShmUnderMpiexec() throws Exception {
        assertThat(output(launched(java(Primes.class, "reference+libfabric:shm"), "mpiexec.mpich", "-n", "2")))
                .isEqualTo("2 ranks found 9592 primes below 100000\n");
    }

    @Test
    void runsOnTheEmbeddedTransportUnderOpenMpisLauncher() throws Exception {
        String[] launcher = {"mpiexec.openmpi", "--allow-run-as-root", "--oversubscribe", "-n", "3"};

        assertThat(output(launched(java(Primes.class, "reference"), launcher)))
                .endsWith("3 ranks found 9592 primes below 100000\n");
    }

    @Test
    void aRankGivesUpOnOneThatHasEnded() throws Exception {
        assertThat(output(launched(java(Desertion.class), "mpiexec.mpich", "-n", "2")))
                .isEqualTo("ERR_PROC_ABORTED\n");
    }

    @Test
    void aProviderWithoutTheReferenceIsRefused() {
        assertThatThrownBy(() -> Providers.rma("libfabric:shm", Reference.device("jvm")))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("reference+libfabric:NAME");
    }
}
