package dev.accord.internal.check;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Call;
import dev.accord.internal.model.Cycles;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Setup;
import java.util.Optional;
import java.util.stream.Stream;

/** No recipe needs its own value before it has made it. */
final class SetupCycles implements Check {
    @Override
    public void run(Api api, Findings findings) {
        Cycles<String> cycles = new Cycles<>(
                api.setups().keySet(),
                name -> Optional.ofNullable(api.setups().get(name)).stream()
                        .flatMap(SetupCycles::needs)
                        .toList());
        api.setups().values().stream()
                .filter(setup -> cycles.through(setup.name()))
                .forEach(setup ->
                        findings.add(setup.span(), Code.CYCLE, "the recipe " + setup.name() + " needs itself"));
    }

    /** A recipe's later calls may use its own value. */
    private static Stream<String> needs(Setup setup) {
        return Stream.concat(
                variables(setup.calls().getFirst()),
                setup.calls().stream()
                        .skip(1)
                        .flatMap(SetupCycles::variables)
                        .filter(name -> !name.equals(setup.name())));
    }

    private static Stream<String> variables(Call call) {
        return call.arguments().stream().flatMap(it -> it.value().variables()).map(Expr.Variable::name);
    }
}
