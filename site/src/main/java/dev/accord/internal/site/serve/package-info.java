/**
 * Serves a site to this machine while its spec is edited. It answers from memory, and so can hand out no file but the
 * site's. Touches the site and the JDK's HTTP server.
 */
@NullMarked
package dev.accord.internal.site.serve;

import org.jspecify.annotations.NullMarked;
