<?xml version="1.0"?>
<!-- Files of shot fly wide, glance off unseen mirrors and cross below: wait in a diamond, and change when it closes. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <repeat><times>6+3*$rank</times><action>
        <actionRef label="pair"><param>48</param><param>78</param><param>22</param></actionRef>
        <actionRef label="pair"><param>62</param><param>66</param><param>32</param></actionRef>
        <actionRef label="pair"><param>76</param><param>60</param><param>42</param></actionRef>
        <wait>6</wait>
      </action></repeat>
      <wait>56-30*$rank</wait>
      <repeat><times>6+3*$rank</times><action>
        <actionRef label="pair"><param>55</param><param>71</param><param>12</param></actionRef>
        <actionRef label="pair"><param>69</param><param>62</param><param>22</param></actionRef>
        <actionRef label="pair"><param>83</param><param>59</param><param>32</param></actionRef>
        <wait>6</wait>
      </action></repeat>
      <wait>56-30*$rank</wait>
    </action></repeat>
  </action>
  <action label="topChaser">
    <repeat><times>2</times><action>
      <wait>140</wait>
      <fire><direction type="aim">0</direction><speed>1.6</speed><bullet label="needle"/></fire>
      <repeat><times>1</times><action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.2</speed><bullet label="needle"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
  <!-- They leave $1 degrees from straight down, glance after $2 frames, and come back at $3 degrees. -->
  <action label="pair">
    <fire>
      <direction type="absolute">180-$1</direction><speed>2.4</speed>
      <bulletRef label="dartGlance"><param>$2</param><param>$3</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">180+$1</direction><speed>2.4</speed>
      <bulletRef label="dartGlance"><param>$2</param><param>-$3</param></bulletRef>
    </fire>
  </action>
  <bullet label="dartGlance"><action>
    <wait>$1</wait>
    <changeDirection><direction type="absolute">180+$2</direction><term>1</term></changeDirection>
    <changeSpeed><speed>1.6</speed><term>1</term></changeSpeed>
  </action></bullet>
</bulletml>
