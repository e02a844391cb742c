package dev.accord.internal.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;

class LoansTest {
    private static final long ADDRESS = 0x7f00_0000_1000L;

    private final Loans loans = new Loans();

    @Test
    void onlyWhatNoCallerCanNameIsForgotten() {
        Object kept = new Object();
        loans.add(new Ledger.Key("Fid", kept));
        loans.add(new Ledger.Key("Fid", ADDRESS));
        WeakReference<Object> dropped = lendAndDrop();

        ManagementFactory.getMemoryMXBean().gc();

        assertThat(dropped.get()).isNull();
        assertThat(loans.contains(new Ledger.Key("Fid", kept))).isTrue();
        assertThat(loans.contains(new Ledger.Key("Fid", ADDRESS))).isTrue();
        assertThat(loans.contains(new Ledger.Key("Other", kept))).isFalse();
    }

    @Test
    void aLoanCanBeEnded() {
        Ledger.Key key = new Ledger.Key("Fid", ADDRESS);
        loans.add(key);
        loans.remove(key);
        assertThat(loans.contains(key)).isFalse();
    }

    private WeakReference<Object> lendAndDrop() {
        Object token = new Object();
        loans.add(new Ledger.Key("Fid", token));
        return new WeakReference<>(token);
    }
}
