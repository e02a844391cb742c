package dev.accord.internal.benchmarks;

import dev.accord.kernel.Device;
import dev.accord.reference.Reference;
import dev.accord.runtime.UnavailableException;

/** The arguments of a benchmark that runs on a device. */
record DeviceRun(String device, int rounds) {
    /** Says what the device is, or ends the process with the reason that it cannot be had. */
    static DeviceRun of(String[] args, int usualRounds) {
        if (args.length < 1 || args.length > 2 || (args.length == 2 && !args[1].matches("[1-9][0-9]{0,3}"))) {
            exit(2, "error[usage]: give a device, and then a number of rounds from 1 to 9999");
        }
        try (Device opened = Reference.device(args[0])) {
            System.out.println(args[0] + " is " + opened.description());
        } catch (IllegalArgumentException e) {
            exit(2, "error[usage]: " + e.getMessage());
        } catch (UnavailableException e) {
            exit(3, "error[missing]: " + e.getMessage());
        }
        return new DeviceRun(args[0], args.length == 2 ? Integer.parseInt(args[1]) : usualRounds);
    }

    int number() {
        return device.contains(":") ? Integer.parseInt(device.substring(device.indexOf(':') + 1)) : 0;
    }

    private static void exit(int status, String message) {
        System.err.println(message);
        System.exit(status);
    }
}
