<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job. These rules are about faults, names and size. -->
<module name="Checker">
  <module name="FileTabCharacter"/>
  <!-- An example is a file as a user writes it, with no package. -->
  <module name="SuppressionSingleFilter"><property name="checks" value="PackageDeclaration"/><property name="files" value="src.examples."/></module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="RedundantImport"/>
    <module name="IllegalImport"/>
    <module name="UnusedLocalVariable"/>
    <module name="EqualsHashCode"/>
    <module name="CovariantEquals"/>
    <module name="StringLiteralEquality"/>
    <module name="EmptyStatement"/>
    <module name="EmptyCatchBlock"/>
    <module name="FallThrough"/>
    <module name="DefaultComesLast"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="ModifierOrder"/>
    <module name="RedundantModifier"/>
    <module name="MissingOverride"/>
    <module name="OneTopLevelClass"/>
    <module name="OuterTypeFilename"/>
    <module name="PackageDeclaration"/>
    <module name="NoFinalizer"/>
    <module name="UpperEll"/>
    <module name="ArrayTypeStyle"/>
    <module name="FinalClass"/>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="ParameterName"/>
    <module name="LocalVariableName"/>
    <module name="MemberName"/>
    <module name="ConstantName"/>
    <module name="CyclomaticComplexity"><property name="max" value="20"/><property name="switchBlockAsSingleDecisionPoint" value="true"/></module>
    <module name="JavaNCSS"><property name="methodMaximum" value="60"/><property name="classMaximum" value="320"/></module>
    <module name="SuppressWarnings"><property name="format" value="^(unchecked|rawtypes|all)$"/></module>
    <module name="TodoComment"><property name="format" value="TODO|FIXME"/></module>
  </module>
</module>
