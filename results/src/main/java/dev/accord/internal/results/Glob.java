package dev.accord.internal.results;

/** Patterns in which {@code *} stands for any text and {@code ?} for one character. */
public final class Glob {
    private Glob() {}

    /** Only the last star is ever tried again. A regular expression would try them all, and take hours over twenty. */
    public static boolean matches(String glob, String text) {
        int inGlob = 0;
        int inText = 0;
        int afterStar = -1;
        int starEnd = 0;
        while (inText < text.length()) {
            int wanted = inGlob < glob.length() ? glob.codePointAt(inGlob) : -1;
            int found = text.codePointAt(inText);
            if (wanted == '*') {
                afterStar = ++inGlob;
                starEnd = inText;
            } else if (wanted == '?' || wanted == found) {
                inGlob += Character.charCount(wanted);
                inText += Character.charCount(found);
            } else if (afterStar < 0) {
                return false;
            } else {
                inGlob = afterStar;
                starEnd += Character.charCount(text.codePointAt(starEnd));
                inText = starEnd;
            }
        }
        while (inGlob < glob.length() && glob.charAt(inGlob) == '*') {
            inGlob++;
        }
        return inGlob == glob.length();
    }
}
