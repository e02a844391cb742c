package dev.accord.internal.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import dev.accord.internal.results.CaseResult;
import dev.accord.internal.results.Results;
import dev.accord.internal.results.Step;
import dev.accord.internal.results.Trace;
import dev.accord.internal.results.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class SiteTest {
    private static final String SPEC = """
            /// A demo, with {fn push_back}.
            api demo { prefix "demo_" versions 1.0, 2.0 }
            errors Error: i32 negated { OK = 0 EINVAL = 1 }
            handle Queue { states idle -> busy }
            /// Shows <script>alert(1)</script>, +++<script>alert(2)</script>+++ and link:javascript:alert(3)[this].
            ///
            /// include::/etc/hostname[]
            host fn push_back(
              queue: Queue,
              /// Either A | B.
              __len__: size,
            ) -> status since 2.0 {
              /// See {question push.order} and {type Queue}.
              provider must push.zero from "demo[3]": when __len__ == 0 fails EINVAL
            }
            /// In which order?
            question push.order about push_back
            """;

    private static Map<String, String> files;

    @BeforeAll
    static void build() {
        Api api =
                Specs.of(List.of(new SourceFile("demo.accord", SPEC))).checked().getFirst();
        files = Site.files(new LinkedHashMap<>(Map.of(
                api,
                List.of(new CaseListing(
                        "demo/queue/zero",
                        List.of("demo/queue/zero:n=1"),
                        List.of("demo.push.zero"),
                        false,
                        "if (a < b) {\n    run();\n}")))));
    }

    @Test
    void everyLinkLeadsToAPageAndAnAnchorThatExist() {
        List<String> links = files.keySet().stream()
                .filter(it -> it.endsWith(".html"))
                .flatMap(path -> page(path).select("a[href]:not(.include)").stream()
                        .map(a -> java.net
                                .URI
                                .create(path)
                                .resolve(a.attr("href"))
                                .toString()))
                .toList();
        assertThat(links).hasSizeGreaterThan(20).allSatisfy(link -> {
            String[] parts = link.split("#", 2);
            assertThat(files).containsKey(parts[0]);
            assertThat(parts.length == 1 || page(parts[0]).getElementById(parts[1]) != null)
                    .as(link)
                    .isTrue();
        });
    }

    @Test
    void aRuleLinksToItsCaseAndBack() {
        assertThat(page("demo/fn/push_back.html").select(".card.provider a").eachAttr("href"))
                .contains("../../demo/case/queue-zero.html");
        Document listing = page("demo/case/queue-zero.html");
        assertThat(listing.select("main a").eachAttr("href")).contains("../../demo/fn/push_back.html#demo.push.zero");
        assertThat(listing.selectFirst("pre").wholeText()).isEqualTo("if (a < b) {\n    run();\n}");
    }

    @Test
    void aFunctionShowsBothSignaturesAndItsTextUnchanged() {
        Document page = page("demo/fn/push_back.html");
        assertThat(page.select("pre").eachText())
                .contains(
                        "int demo_push_back(struct demo_queue *queue, size_t __len__);",
                        "when __len__ == 0 fails EINVAL");
        assertThat(page.select("td").eachText()).contains("__len__", "Either A | B.");
        assertThat(page.select(".meta").text()).contains("since 2.0", "demo[3]");
    }

    @Test
    void aSpecCanNeitherRunScriptsNorReadFiles() {
        Document page = page("demo/fn/push_back.html");
        assertThat(page.select("script, a[href^=javascript]")).isEmpty();
        assertThat(page.text()).contains("<script>alert(1)</script>", "/etc/hostname");
    }

    @Test
    void aReportShowsWhatAProviderSaidAsText() {
        CaseResult crash = new CaseResult(
                "demo/a",
                List.of(),
                List.of(),
                Verdict.CRASH,
                "<b>died</b>",
                1,
                0,
                new Trace("demo", false, List.of(List.of(new Step.Barrier()))),
                "<script>x</script>");
        Document report = Jsoup.parse(Report.html(new Results(
                1,
                new Results.Subject("c:<lib>", "", null, null, null),
                "jvm",
                null,
                1,
                List.of("accord", "conform"),
                List.of(),
                0,
                null,
                Map.of(),
                List.of(
                        crash,
                        new CaseResult(
                                "demo/b", List.of(), List.of(), Verdict.CRASH, "<b>died</b>", 1, 0, null, null)))));
        assertThat(report.select(".card.finding"))
                .singleElement()
                .satisfies(card -> assertThat(card.text()).contains("demo/b"));
        assertThat(report.select("script, b, link[rel=stylesheet]")).isEmpty();
        assertThat(report.select(".card.finding").text())
                .contains("<b>died</b>", "accord conform --select demo/a", "barrier", "<script>x</script>");
    }

    private static Document page(String path) {
        return Jsoup.parse(files.get(path));
    }
}
